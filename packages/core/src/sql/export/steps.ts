import { fieldsById, type Located } from "../../schema/walk.ts";
import type { Cell, Field, Schema, StructCell } from "../../shapes/schema.ts";

export type NamedPosition = "first" | "last" | { after: string };

/** One step of a script, by the names that hold when it runs. */
export type ExportStep =
  | { op: "add"; parent: string[]; field: Field; position: NamedPosition; isReturning: boolean }
  | { op: "drop" | "make-optional" | "make-required"; at: Located }
  | {
      op: "rename";
      at: Located;
      name: string;
      /** A free name to pass through, if only the letter case changes. */
      via?: string;
      /** The identifier fields before and after, if a nested one's path changes. */
      identifiers?: [string[][], string[][]];
    }
  | { op: "widen" | "narrow"; at: Located; type: string }
  | { op: "move"; at: Located; position: Exclude<NamedPosition, "last"> }
  | { op: "set-doc"; at: Located; doc: string | null }
  | { op: "set-default"; at: Located; value: Cell }
  | { op: "set-identifiers"; paths: string[][]; previous: string[][] }
  | { op: "rollback"; snapshotId: string }
  | { op: "insert"; schema: Schema; rows: StructCell[] };

export function identifierPaths(schema: Schema): string[][] {
  return (schema["identifier-field-ids"] ?? []).flatMap((id) => {
    const located = fieldsById(schema).get(id);
    return located ? [located.path] : [];
  });
}

/** Where a field stands among the siblings of `present` that come before it in `order`. */
export function positionOf(order: Field[], id: number, present: Field[]): NamedPosition {
  const earlier = order.slice(
    0,
    order.findIndex((field) => field.id === id),
  );
  const previous = earlier.findLast((field) => present.some((other) => other.id === field.id));
  const anchor = present.find((field) => field.id === previous?.id);
  if (!anchor) return present.length ? "first" : "last";
  return anchor === present.at(-1) ? "last" : { after: anchor.name };
}

export interface TableName {
  namespace: string[];
  name: string;
}

/** An edit in one engine's language, or why that engine cannot make it. */
export type Printed = string | { cannot: string };
