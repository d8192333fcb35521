import { compareKeys } from "../../expressions/intervals.ts";
import { type FilterRow, keyReader } from "../../expressions/predicate.ts";
import { fail } from "../../problems/problem.ts";
import { hasLiterals, typeLabel } from "../../schema/types.ts";
import { isMapCell, isStructCell } from "../../schema/values.ts";
import {
  childrenOf,
  fieldsById,
  isPrimitive,
  isStruct,
  type Located,
  pathLabel,
} from "../../schema/walk.ts";
import type { Cell, Field, Schema } from "../../shapes/schema.ts";
import type { OperandNode, ValueNode } from "../ast.ts";
import { fieldNamed } from "../names.ts";
import { written } from "../values.ts";
import { constantIn } from "./constants.ts";

/** A value that a condition takes from each row. */
export interface Operand {
  label: string;
  type: string;
  field: Located | undefined;
  cellOf(row: FilterRow): Cell;
}

/** As in Spark without ANSI mode, an index past the end gives NULL, as a key that is not there does. */
function itemReader(
  holder: Field,
  label: string,
  step: ValueNode,
  now: number,
): (cell: Cell) => Cell {
  const { type } = holder;
  if (isPrimitive(type) || isStruct(type))
    return fail("subscript_invalid", { column: label, value: written(step) });
  const keyType = type.type === "list" ? "int" : typeLabel(type.key);
  const wanted = constantIn(step, keyType, now);
  if (!wanted?.isExact) return fail("subscript_invalid", { column: label, value: written(step) });
  const keyIn = keyReader(keyType);
  return (cell) => {
    if (Array.isArray(cell)) return cell[Number(wanted.key)] ?? null;
    if (!isMapCell(cell)) return null;
    return (
      cell.values[cell.keys.findIndex((key) => compareKeys(keyIn(key), wanted.key) === 0)] ?? null
    );
  };
}

/** Finds a name in the schema, and adds its top-level column to those that the filter reads. */
export function operandOf(
  node: OperandNode & { kind: "column" },
  schema: Schema,
  columns: Field[],
  now: number,
): Operand {
  const root =
    fieldNamed(schema.fields, node.name) ?? fail("filter_column_unknown", { column: node.name });
  if (!columns.includes(root)) columns.push(root);
  const at = columns.indexOf(root);
  const readers: ((cell: Cell) => Cell)[] = [];
  let [field, label, isItem] = [root, root.name, false];
  for (const step of node.steps) {
    if (typeof step === "string") {
      if (!isPrimitive(field.type) && !isStruct(field.type))
        fail("subscript_needed", { column: label });
      const child =
        fieldNamed(childrenOf(field.type), step) ??
        fail("filter_column_unknown", { column: pathLabel([label, step]) });
      readers.push((cell) => (isStructCell(cell) ? (cell[child.id] ?? null) : null));
      [field, label] = [child, pathLabel([label, child.name])];
    } else {
      readers.push(itemReader(field, label, step, now));
      [field, label, isItem] = [
        childrenOf(field.type).at(-1) ?? field,
        `${label}[${written(step)}]`,
        true,
      ];
    }
  }
  return {
    label,
    type: typeLabel(field.type),
    field: isItem || !hasLiterals(field.type) ? undefined : fieldsById(schema).get(field.id),
    cellOf: (row) => readers.reduce((cell, read) => read(cell), row[at] ?? null),
  };
}
