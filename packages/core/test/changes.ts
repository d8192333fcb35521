import fc from "fast-check";
import { fieldsById } from "../src/schema/walk.ts";

/** A table for `anyChange`. Its last field id is 13. */
export const WIDE_START = `CREATE TABLE t (a int NOT NULL, b float, c struct<a: int>, d array<struct<a: int, b: int>>,
  e map<string, struct<a: int NOT NULL, c: decimal(5, 1)>>) TBLPROPERTIES ('format-version' = '3')`;

const id = fc.integer({ min: 1, max: 17 });
const name = fc.constantFrom("a", "b", "c", "a_tmp", "B", "x.y", "from", "列 `1`");
const position = fc.oneof(
  fc.constantFrom("first", "last"),
  fc.record({ after: id }),
  fc.record({ before: id }),
);
const op = (tag, members) =>
  fc.record({ op: fc.constant(tag), ...members }, { noNullPrototype: true });
export const anyChange = fc.oneof(
  op("add", {
    name,
    parentId: fc.constantFrom(null, 3, 7, 11),
    type: fc.constantFrom("int", "timestamp", "fixed[2]"),
  }),
  op("add", {
    name,
    position,
    type: fc.constant("string"),
    default: fc.constant("it's \\ $" + "{x}\n"),
  }),
  op("drop", { fieldId: id }),
  op("rename", { fieldId: id, name }),
  op("rename", { fieldId: fc.integer({ min: 1, max: 5 }), name }),
  op("widen", { fieldId: id, type: fc.constantFrom("long", "double", "decimal(9, 1)") }),
  op("move", { fieldId: id, position }),
  op("make-optional", { fieldId: id }),
  op("make-required", { fieldId: id }),
  op("set-doc", { fieldId: id, doc: fc.constantFrom(null, "", "-- ;") }),
  op("set-default", { fieldId: id, value: fc.constantFrom(null, 1, "z") }),
  op("set-identifiers", { fieldIds: fc.subarray([1, 6, 15]) }),
);

/** A schema without the ids of added fields, which depend on what was added and dropped on the way. */
export function outline(schema) {
  const identifiers = schema["identifier-field-ids"] ?? [];
  return [...fieldsById(schema)].map(([id, { path, field }]) => ({
    ...field,
    path,
    id: Math.min(id, 14),
    type: field.type.type ?? field.type,
    isIdentifier: identifiers.includes(id),
  }));
}
