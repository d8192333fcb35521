import type { JsonObject } from "../formats/json.ts";
import type { Conflict } from "./base.ts";
import { MAIN, type TableMetadata } from "./model.ts";

/** The requirements of Iceberg's REST specification: what a commit takes to be unchanged. */
export type TableRequirement =
  | { type: "assert-table-uuid"; uuid: string }
  | { type: "assert-current-schema-id"; schemaId: number }
  | { type: "assert-last-assigned-field-id"; fieldId: number }
  | { type: "assert-default-spec-id"; specId: number }
  | { type: "assert-last-assigned-partition-id"; fieldId: number }
  | { type: "assert-default-sort-order-id"; orderId: number }
  | { type: "assert-ref-snapshot-id"; ref: string; snapshotId: string | null };

interface RequirementDefinition<Requirement> {
  /** The part of a base that holds what it asserts. */
  conflict: Conflict;
  /** Its members in a REST request. */
  toJson(requirement: Requirement): JsonObject;
}

const REQUIREMENTS: {
  [Type in TableRequirement["type"]]: RequirementDefinition<
    Extract<TableRequirement, { type: Type }>
  >;
} = {
  "assert-table-uuid": { conflict: "schema_moved", toJson: ({ uuid }) => ({ uuid }) },
  "assert-current-schema-id": {
    conflict: "schema_moved",
    toJson: ({ schemaId }) => ({ "current-schema-id": schemaId }),
  },
  "assert-last-assigned-field-id": {
    conflict: "schema_moved",
    toJson: ({ fieldId }) => ({ "last-assigned-field-id": fieldId }),
  },
  "assert-default-spec-id": {
    conflict: "layout_moved",
    toJson: ({ specId }) => ({ "default-spec-id": specId }),
  },
  "assert-last-assigned-partition-id": {
    conflict: "layout_moved",
    toJson: ({ fieldId }) => ({ "last-assigned-partition-id": fieldId }),
  },
  "assert-default-sort-order-id": {
    conflict: "layout_moved",
    toJson: ({ orderId }) => ({ "default-sort-order-id": orderId }),
  },
  "assert-ref-snapshot-id": {
    conflict: "data_moved",
    toJson: ({ ref, snapshotId }) => ({
      ref,
      "snapshot-id": snapshotId === null ? null : BigInt(snapshotId),
    }),
  },
};

export const requirementDefinition = ({
  type,
}: TableRequirement): RequirementDefinition<TableRequirement> => REQUIREMENTS[type];

export const conflictOf = (requirement: TableRequirement): Conflict =>
  "ref" in requirement && requirement.ref !== MAIN
    ? "refs_moved"
    : requirementDefinition(requirement).conflict;

export const requirementSubject = (requirement: TableRequirement): string =>
  `${requirement.type} ${"ref" in requirement ? requirement.ref : ""}`;

/** Every change is judged on one table and under one schema, even a rollback. */
export function tableRequirements({ uuid, schema }: TableMetadata): TableRequirement[] {
  return [
    ...(uuid ? [{ type: "assert-table-uuid" as const, uuid }] : []),
    { type: "assert-current-schema-id", schemaId: schema["schema-id"] },
  ];
}

export const refRequirement = ({ refs }: TableMetadata, ref: string): TableRequirement => ({
  type: "assert-ref-snapshot-id",
  ref,
  snapshotId: refs.get(ref)?.snapshotId ?? null,
});

export const mainRequirement = (metadata: TableMetadata) => refRequirement(metadata, MAIN);
