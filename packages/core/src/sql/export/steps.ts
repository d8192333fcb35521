import type { QualifiedName } from "../../catalog/names.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { primitiveOf } from "../../schema/types.ts";
import { fieldsById, isPrimitive, type Located, subtreeOf } from "../../schema/walk.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Cell, Field, Schema, StructCell } from "../../shapes/schema.ts";
import { cannot, type Obstacle } from "../dialects/limits.ts";
import type { TableStep } from "./table-steps.ts";

export type NamedPosition = "first" | "last" | { after: string; anchorId: number };

type Operation =
  | {
      op: "add";
      parent: Located | null;
      field: Field;
      position: NamedPosition;
      isReturning: boolean;
    }
  | {
      op: "drop";
      at: Located;
      siblingIds: number[];
      /** An earlier step partitioned by it. An engine keeps that spec, though one commit would not. */
      wasSource?: boolean;
    }
  | { op: "make-optional" | "make-required"; at: Located }
  | {
      op: "rename";
      at: Located;
      name: string;
      /** A free name to pass through, if only the letter case changes. */
      via?: string;
      /** The identifier fields before and after, if a nested one's path changes. */
      identifiers?: [Located[], Located[]];
    }
  | { op: "widen" | "narrow"; at: Located; type: string }
  | { op: "move"; at: Located; position: Exclude<NamedPosition, "last"> }
  | { op: "set-doc"; at: Located; doc: string | null }
  | { op: "set-default"; at: Located; value: Cell }
  | { op: "set-identifiers"; fields: Located[]; previous: Located[] }
  | { op: "rollback"; snapshotId: string }
  | { op: "insert"; schema: Schema; rows: StructCell[]; branch?: string }
  | TableStep;

/** One statement of an exported script, by the names that hold when it runs. */
export type ExportStep = Operation & {
  /** It was written with IF EXISTS or IF NOT EXISTS, and does nothing if `idle`. */
  guard?: "acting" | "idle";
  /** The table that it runs on, for what an engine refuses because of its layout. */
  before?: TableMetadata;
};

export type StepOf<Op extends ExportStep["op"]> = ExportStep & { op: Op };

export const addedPath = ({ parent, field }: StepOf<"add">): string[] => [
  ...(parent?.path ?? []),
  field.name,
];

export const identifierFields = (schema: Schema): Located[] =>
  (schema["identifier-field-ids"] ?? []).flatMap((id) => fieldsById(schema).get(id) ?? []);

/** Where a field stands among the siblings of `present` that come before it in `order`. */
export function positionOf(order: Field[], id: number, present: Field[]): NamedPosition {
  const earlier = order.slice(
    0,
    order.findIndex((field) => field.id === id),
  );
  const previous = earlier.findLast((field) => present.some((other) => other.id === field.id));
  const anchor = present.find((field) => field.id === previous?.id);
  if (!anchor) return present.length ? "first" : "last";
  return anchor === present.at(-1) ? "last" : { after: anchor.name, anchorId: anchor.id };
}

/** A step in one engine's language, or why that engine cannot make it. */
export type Printed<Reason = Obstacle> = string | Reason;

/** The first type in a field that is of one of these kinds. */
export function lackingType(field: Field, kinds: string[]): Obstacle | undefined {
  const lacking = subtreeOf(field).find(
    ({ type }) => isPrimitive(type) && kinds.includes(primitiveOf(type).kind),
  );
  return lacking && cannot("declare_type", `${lacking.type}`);
}

/** How one engine's scripts are written. */
export interface Exporter<Reason = Obstacle> {
  engine: string;
  commentMarker: string;
  /** `gap` stands between ALTER TABLE with its name and the rest. */
  print(step: ExportStep, table: QualifiedName, gap?: string): Printed<Reason>;
  /** Whether it can say IF NOT EXISTS of a column. */
  guardsAdd: boolean;
  /** False if it cannot say IF EXISTS of a column. */
  guardsDrop?: false;
  /** Whether a change to a column repeats the column's whole type. */
  restatesColumns?: true;
  /** Where a step that it prints does not do quite what was previewed, or needs a setting. */
  caveatsOf?(step: ExportStep): Problem[];
  /** The steps that it needs in place of one. */
  expand?(step: ExportStep): ExportStep[];
  /** What must run before a script with this text. */
  preamble?(body: string, table: QualifiedName): string | undefined;
}
