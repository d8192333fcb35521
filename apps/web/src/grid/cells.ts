import { ancestryOf, childrenOf, isPrimitive, type Located } from "@bergscope/core/pure";
import type {
  Cell,
  MapCell,
  Origin,
  Rows,
  SourceFile,
  StructCell,
  Type,
} from "@bergscope/core/shapes";
import { primitiveText } from "./value-text.ts";

export type OriginKind = Origin["kind"];
type Row = Rows["rows"][number];

/** A column such as `count(*)`, which is no field of the table and comes from no one file. */
export const isComputed = ({ id }: { id: number }) => id === 0;

const STORED: Origin = { kind: "stored" };

/** A field's origin, and the field that it is recorded for: itself, or an ancestor that the file lacks. */
export function originOf(
  file: SourceFile | undefined,
  located: Located,
): { origin: Origin; owner: Located } {
  for (const owner of ancestryOf(located)) {
    const origin = file?.origins[owner.field.id];
    if (origin && (owner === located || origin.kind === "absent" || origin.kind === "default"))
      return { origin, owner };
  }
  return { origin: STORED, owner: located };
}

export interface GridCell {
  located: Located;
  value: Cell;
  file: SourceFile | undefined;
  position: number;
  kind: OriginKind;
  /** The struct above it that is NULL as a whole, if there is one. */
  nullParent: Located | null;
}

/** One row's value of a field that has only structs above it. */
export function cellAt(rows: Rows, row: Row, located: Located): GridCell {
  let value: Cell = null;
  let nullParent: Located | null = null;
  for (const { field, parent } of ancestryOf(located).reverse()) {
    if (!parent) value = row.values[columnIndexes(rows).get(field.id) ?? -1] ?? null;
    else if (value === null) nullParent ??= parent;
    else value = (value as StructCell)[field.id] ?? null;
  }
  const file = rows.files[row.file];
  const { kind } = originOf(file, located).origin;
  // Under a NULL struct nothing is defaulted or widened.
  return {
    located,
    value,
    file,
    position: row.position,
    nullParent,
    kind: nullParent && kind !== "absent" ? "stored" : kind,
  };
}

const indexes = new WeakMap<Rows["columns"], Map<number, number>>();

function columnIndexes({ columns }: Rows): Map<number, number> {
  const known = indexes.get(columns) ?? new Map(columns.map(({ id }, index) => [id, index]));
  indexes.set(columns, known);
  return known;
}

/** A run of a value's text. Inside a list or map, `origin` marks a child that is not simply stored. */
export interface Part {
  text: string;
  kind: "value" | "null" | "syntax";
  origin?: OriginKind;
}

const syntax = (text: string): Part => ({ text, kind: "syntax" });

function* partsOf(
  cell: Cell,
  type: Type,
  file: SourceFile | undefined,
  nested: boolean,
  origin?: OriginKind,
): Generator<Part> {
  if (cell === null) return yield { text: "NULL", kind: "null", origin };
  if (isPrimitive(type))
    return yield { text: primitiveText(cell, type, nested), kind: "value", origin };

  const child = (value: Cell | undefined, id: number, childType: Type) => {
    const own = file?.origins[id]?.kind;
    const marked = own === "absent" || own === "default" || own === "widened";
    return partsOf(value ?? null, childType, file, true, marked ? own : origin);
  };
  yield syntax(type.type === "list" ? "[" : "{");
  if (type.type === "list") {
    for (const [index, element] of (cell as Cell[]).entries()) {
      if (index > 0) yield syntax(", ");
      yield* child(element, type["element-id"], type.element);
    }
  } else if (type.type === "map") {
    const { keys, values } = cell as MapCell;
    for (const [index, key] of keys.entries()) {
      if (index > 0) yield syntax(", ");
      yield* child(key, type["key-id"], type.key);
      yield syntax(": ");
      yield* child(values[index], type["value-id"], type.value);
    }
  } else {
    for (const [index, field] of childrenOf(type).entries()) {
      yield syntax(`${index > 0 ? ", " : ""}${field.name}: `);
      yield* child((cell as StructCell)[field.id], field.id, field.type);
    }
  }
  yield syntax(type.type === "list" ? "]" : "}");
}

/** A value's text in runs, cut with an ellipsis after `limit` characters. */
export function valueParts(cell: Cell, type: Type, file?: SourceFile, limit = Infinity): Part[] {
  const parts: Part[] = [];
  let room = limit;
  for (const part of partsOf(cell, type, file, false)) {
    if (part.text.length > room)
      return [...parts, { ...part, text: part.text.slice(0, room) }, syntax("…")];
    parts.push(part);
    room -= part.text.length;
  }
  return parts;
}

/** Any value as one line of text, with the type's field names. */
export const valueText = (cell: Cell, type: Type, limit?: number): string =>
  valueParts(cell, type, undefined, limit)
    .map(({ text }) => text)
    .join("");
