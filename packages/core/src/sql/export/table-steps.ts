import { clashesWithPlaceholder, partitionFieldOf } from "../../changes/partitioning.ts";
import { DISTRIBUTION_MODE, distributionOf } from "../../changes/sort-order.ts";
import type { Term } from "../../changes/terms.ts";
import { MAIN, type TableMetadata } from "../../metadata/model.ts";
import { defaultSortOrder, defaultSpec } from "../../metadata/specs.ts";
import { fieldsById, type Located } from "../../schema/walk.ts";
import type { Change, ChangeOf } from "../../shapes/change.ts";
import type { Schema } from "../../shapes/schema.ts";
import type { ExportStep } from "./steps.ts";

/** A term by its column's names. A placeholder may have lost its column. */
export interface NamedTerm {
  transform: string;
  source: Located | undefined;
}

type RefChange = ChangeOf<"create-ref" | "replace-ref" | "drop-ref" | "fast-forward">;

/** The steps that change other things than columns and rows. */
export type TableStep =
  | {
      op: "partition";
      removed?: NamedTerm & { name: string };
      /** `alias` is the name if it was chosen. */
      added?: NamedTerm & { name: string; alias?: string };
      /** The whole spec afterwards, without the placeholders of format v1. */
      fields: (NamedTerm & { name: string })[];
      schema: Schema;
      clashesWithPlaceholder: boolean;
    }
  | {
      op: "sort";
      fields: (NamedTerm & { direction: string; nullOrder: string })[];
      distribution: string | undefined;
      changesDistribution: boolean;
      previousIds: number[];
    }
  | { op: "property"; key: string; value: string | null }
  | { op: "upgrade"; version: number }
  | { op: "ref"; change: RefChange };

const OPS: Record<TableStep["op"], true> = {
  partition: true,
  sort: true,
  property: true,
  upgrade: true,
  ref: true,
};

export const isTableStep = <Step extends { op: string }>(step: Step): step is Step & TableStep =>
  step.op in OPS;

/** The snapshot that a step makes the current one, if that is all that it does. */
export function mainSnapshotOf(step: ExportStep): string | undefined {
  if (step.op === "rollback") return step.snapshotId;
  if (step.op !== "ref" || step.change.op !== "replace-ref") return undefined;
  const { name, snapshotId, maxRefAgeMs, maxSnapshotAgeMs, minSnapshotsToKeep } = step.change;
  return name === MAIN && !(maxRefAgeMs ?? maxSnapshotAgeMs ?? minSnapshotsToKeep)
    ? snapshotId
    : undefined;
}

/** Undefined for a change of columns or rows. */
export function tableStepOf(
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
): TableStep | undefined {
  const named = ({ fieldId, transform }: Term): NamedTerm => ({
    transform,
    source: fieldsById(before.schema).get(fieldId),
  });
  const partition = (from?: Term, to?: Term & { name?: string }): TableStep => ({
    op: "partition",
    removed: from && { ...named(from), name: partitionFieldOf(before, from).name },
    added: to && { ...named(to), name: partitionFieldOf(after, to).name, alias: to.name },
    fields: defaultSpec(after)
      .fields.filter(
        ({ transform }) =>
          transform !== "void" || after.formatVersion > 1 || to?.transform === "void",
      )
      .map(({ name, transform, sourceIds: [fieldId = 0] }) => ({
        ...named({ fieldId, transform }),
        name,
      })),
    schema: before.schema,
    clashesWithPlaceholder: to !== undefined && clashesWithPlaceholder(before, to),
  });
  switch (change.op) {
    case "add-partition-field":
      return partition(undefined, change);
    case "drop-partition-field":
      return partition(change);
    case "replace-partition-field":
      return partition(change.from, change);
    case "set-sort-order":
      return {
        op: "sort",
        fields: change.fields.map((field) => ({ ...field, ...named(field) })),
        distribution: distributionOf(change),
        changesDistribution:
          before.properties[DISTRIBUTION_MODE] !== after.properties[DISTRIBUTION_MODE],
        previousIds: defaultSortOrder(before).fields.flatMap(({ sourceIds }) => sourceIds),
      };
    case "set-property":
      return { ...change, op: "property" };
    case "upgrade-format":
      return { ...change, op: "upgrade" };
    case "create-ref":
    case "replace-ref":
    case "drop-ref":
    case "fast-forward":
      return { op: "ref", change };
    default:
      return undefined;
  }
}
