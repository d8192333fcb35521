import { ancestryOf, changedFields, fieldsById, type Located } from "@bergscope/core/pure";
import type { Cell, RowChange, RowDiff, StructCell } from "@bergscope/core/shapes";
import { valueText } from "../../../grid/cells.ts";
import {
  columnsShowing,
  columnWidth,
  isNumeric,
  leavesOf,
  widthOf,
} from "../../../grid/columns.ts";

/** A table with no more columns than this folds none. */
const FOLD_ABOVE = 7;
const ARROW_WIDTH = 30;
const MEASURED_CELLS = 20_000;

export interface DiffRow extends RowChange {
  /** The columns in which an update's two rows differ. */
  changed: ReadonlySet<number>;
}

/** A field's value, and the struct above it that is NULL as a whole, if there is one. */
export function valueIn(
  row: Cell[] | null,
  located: Located,
): { value: Cell; nullParent?: Located } {
  let value: Cell = null;
  for (const { field, parent, index } of ancestryOf(located).reverse()) {
    if (parent && value === null) return { value, nullParent: parent };
    value = (parent ? (value as StructCell)[field.id] : row?.[index]) ?? null;
  }
  return { value };
}

function keyOrder({ schema, key }: RowDiff) {
  const fields = key.flatMap((id) => fieldsById(schema).get(id) ?? []);
  return (one: RowChange, other: RowChange) => {
    for (const located of fields) {
      const { type } = located.field;
      const [a = "", b = ""] = [one, other].map(({ before, after }) =>
        valueText(valueIn(before ?? after, located).value, type, 200),
      );
      // Longs that are too close for a number to tell apart are ordered by their digits.
      const order = (isNumeric(type) && Number(a) - Number(b)) || Number(a > b) - Number(a < b);
      if (order) return order;
    }
    return 0;
  };
}

export function rowsOf(diff: RowDiff): DiffRow[] {
  const { schema } = diff;
  return diff.changes.toSorted(keyOrder(diff)).map((change) => {
    const { before, after } = change;
    const ids = before && after ? changedFields(schema.fields, before, after) : [];
    return { ...change, changed: ids.length ? columnsShowing(schema, new Set(ids)) : new Set() };
  });
}

/** The columns to fold: those that no listed update changes, save the key and the first few. */
export function foldable({ schema, key }: RowDiff, rows: DiffRow[]): Set<number> {
  const changed = rows.flatMap((row) => [...row.changed]);
  if (!changed.length) return new Set();
  const needed = new Set([...columnsShowing(schema, new Set(key)), ...changed]);
  const others = leavesOf(schema)
    .map(({ field }) => field.id)
    .filter((id) => !needed.has(id));
  return new Set(others.slice(Math.max(FOLD_ABOVE - needed.size, 0)));
}

export function layoutOf(columns: Located[], rows: DiffRow[]) {
  const sample = rows.slice(0, Math.ceil(MEASURED_CELLS / (columns.length || 1)));
  return columns.map((located) => {
    const { id, type } = located.field;
    const widthIn = (row: Cell[] | null) =>
      widthOf(valueText(valueIn(row, located).value, type, 80));
    const updates = sample.filter(({ changed }) => changed.has(id));
    // New numbers share one width, so that the arrows before them line up.
    const newWidth = isNumeric(type)
      ? Math.max(0, ...updates.map(({ after }) => widthIn(after)))
      : 0;
    const cells = sample.map(({ before, after, changed }) =>
      changed.has(id)
        ? widthIn(before) + ARROW_WIDTH + Math.max(widthIn(after), newWidth)
        : widthIn(after ?? before),
    );
    return { id, width: columnWidth(located, cells), newWidth };
  });
}
