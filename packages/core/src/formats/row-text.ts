import { primitiveOf } from "../schema/types.ts";
import { cellText } from "../schema/values.ts";
import { isPrimitive } from "../schema/walk.ts";
import type { RowChange, RowsFormat } from "../shapes/row-diff.ts";
import type { Cell, Field, MapCell, StructCell, Type } from "../shapes/schema.ts";
import { printJson } from "./json.ts";

/** How rows, or the changes of a diff, are written to a file. */
export interface RowText {
  head(isDiff: boolean): string;
  row(values: Cell[]): string;
  change(change: RowChange): string;
  /** A last line that no reader of the format accepts. */
  failure(message: string): string;
}

const jsonObject = (fields: Field[], cellOf: (field: Field, index: number) => Cell | undefined) =>
  `{${fields.map((field, index) => `${JSON.stringify(field.name)}:${json(field.type, cellOf(field, index))}`)}}`;

/** Written as text, since an object would reorder names that are numbers, and lose `__proto__`. */
function json(type: Type, cell: Cell = null): string {
  if (cell === null || isPrimitive(type)) return printJson(cell);
  if (type.type === "struct") return jsonObject(type.fields, ({ id }) => (cell as StructCell)[id]);
  if (type.type === "list") return `[${(cell as Cell[]).map((item) => json(type.element, item))}]`;
  const { keys, values } = cell as MapCell;
  const pairs = keys.map((key, at) => [json(type.key, key), json(type.value, values[at])]);
  return type.key === "string"
    ? `{${pairs.map(([key, value]) => `${key}:${value}`)}}`
    : `[${pairs.map(([key, value]) => `{"key":${key},"value":${value}}`)}]`;
}

function jsonLines(fields: Field[]): RowText {
  const object = (values: Cell[] | null) =>
    values ? jsonObject(fields, (_, index) => values[index]) : "null";
  return {
    head: () => "",
    row: (values) => `${object(values)}\n`,
    change: ({ kind, before, after }) =>
      `{"kind":"${kind}","before":${object(before)},"after":${object(after)}}\n`,
    failure: (message) => `EXPORT INCOMPLETE: ${message.replace(/\s+/g, " ")}\n`,
  };
}

/** What a spreadsheet may run. An apostrophe is guarded too, so that the guard can be undone. */
const NEEDS_GUARD = /^(?:['\t\r\n]|\s*[=+\-@＝＋－＠])/;
const NEEDS_QUOTES = /^$|[",;\t\r\n]|^\s|\s$/;
const NUMERIC = ["int", "long", "float", "double", "decimal"];
/** Without it, Excel reads the file in the system's legacy encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

function csvText(text: string): string {
  const guarded = NEEDS_GUARD.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function csvPrinter({ type }: Field): (cell: Cell) => string {
  if (!isPrimitive(type)) return (cell) => csvText(json(type, cell));
  if (!NUMERIC.includes(primitiveOf(type).kind)) return (cell) => csvText(cellText(cell));
  return (cell) => (cell === "-Infinity" ? csvText(cell) : cellText(cell));
}

function csv(fields: Field[]): RowText {
  const printers = fields.map(csvPrinter);
  const names = fields.map(({ name }) => name);
  let changeColumn = "_change";
  while (names.includes(changeColumn)) changeColumn = `_${changeColumn}`;
  const row = (values: Cell[]) =>
    `${values.map((cell, column) => (cell === null ? "" : printers[column]?.(cell)))}\r\n`;
  return {
    head: (isDiff) =>
      `${BYTE_ORDER_MARK}${(isDiff ? [changeColumn, ...names] : names).map(csvText)}\r\n`,
    row,
    change: ({ kind, before, after }) =>
      before && after
        ? `updated_before,${row(before)}updated_after,${row(after)}`
        : `${kind},${row(before ?? after ?? [])}`,
    failure: (message) => `"EXPORT INCOMPLETE: ${message.replace(/["\s]+/g, " ")}`,
  };
}

export const rowText = (format: RowsFormat, fields: Field[]): RowText =>
  format === "csv" ? csv(fields) : jsonLines(fields);
