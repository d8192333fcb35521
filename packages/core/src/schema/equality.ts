import type { Cell, Field, MapCell, StructCell, Type } from "../shapes/schema.ts";
import { childrenOf, isPrimitive, isStruct } from "./walk.ts";

type Printer = (cell: Cell | undefined) => string;

const printPrimitive: Printer = (cell) =>
  Object.is(cell, -0) ? "-0" : JSON.stringify(cell ?? null);

const printers = new WeakMap<object, Printer>();

function nestedPrinter(type: Exclude<Type, string>): (cell: Cell) => string {
  if (type.type === "struct") {
    const members = type.fields.map(({ id, type }) => ({ id, print: identityText(type) }));
    return (cell) => `(${members.map(({ id, print }) => print((cell as StructCell)[id]))})`;
  }
  const [first = printPrimitive, second = printPrimitive] = childrenOf(type).map((child) =>
    identityText(child.type),
  );
  if (type.type === "list") return (cell) => `[${(cell as Cell[]).map((item) => first(item))}]`;
  return (cell) => {
    const { keys, values } = cell as MapCell;
    return `{${keys.map((key, index) => `${first(key)}:${second(values[index])}`).sort()}}`;
  };
}

/**
 * Gives one text for values that are the same, and another for any other. NULL is NULL and NaN is
 * NaN, -0 is not 0, and a map's order does not count.
 */
export function identityText(type: Type): Printer {
  if (isPrimitive(type)) return printPrimitive;
  const known = printers.get(type);
  if (known) return known;
  const present = nestedPrinter(type);
  const print: Printer = (cell) => (cell === null || cell === undefined ? "null" : present(cell));
  printers.set(type, print);
  return print;
}

function changedIn({ id, type }: Field, before: Cell, after: Cell): number[] {
  const print = identityText(type);
  if (print(before) === print(after)) return [];
  const member = (cell: Cell, field: Field) => (cell as StructCell | null)?.[field.id] ?? null;
  const inside = isStruct(type)
    ? type.fields.flatMap((field) => changedIn(field, member(before, field), member(after, field)))
    : [];
  // A struct of NULLs differs from NULL, though none of its members does.
  return inside.length ? inside : [id];
}

/** The ids of the fields in which two rows differ. Structs are opened up, lists and maps are not. */
export const changedFields = (fields: Field[], before: Cell[], after: Cell[]): number[] =>
  fields.flatMap((field, index) => changedIn(field, before[index] ?? null, after[index] ?? null));
