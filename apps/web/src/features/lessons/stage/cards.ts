import { fieldsById, isPrimitive, typeLabel } from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { linkHorizontal } from "d3-shape";

/** In pixels. A head includes the card's border. */
export const SIZES = { head: 32, tableRow: 33, fileRow: 25, between: 14, gap: 104 };

export interface CardRow {
  id: number;
  name: string;
  type: string;
  depth: number;
  /** How it was before the step, where that differs. */
  oldName?: string;
  oldType?: string;
  state?: "added" | "dropped";
}

export const cardRows = (schema: Schema): CardRow[] =>
  [...fieldsById(schema)].map(([id, { field, path }]) => ({
    id,
    name: field.name,
    type: isPrimitive(field.type) ? typeLabel(field.type) : field.type.type,
    depth: path.length - 1,
  }));

/** A schema's rows marked with what a step changed, followed by the rows that it dropped. */
export function changedRows(schema: Schema, before = schema): CardRow[] {
  const old = new Map(cardRows(before).map((row) => [row.id, row]));
  const rows = cardRows(schema).map((row): CardRow => {
    const was = old.get(row.id);
    old.delete(row.id);
    if (!was) return { ...row, state: "added" };
    return {
      ...row,
      ...(was.name !== row.name && { oldName: was.name }),
      ...(was.type !== row.type && { oldType: was.type }),
    };
  });
  return [...rows, ...[...old.values()].map((row): CardRow => ({ ...row, state: "dropped" }))];
}

export const isChanged = ({ state, oldName, oldType }: CardRow) =>
  Boolean(state ?? oldName ?? oldType);

/** Deep schemas get the files' tighter rows, so that the result stays in view. */
export const tableRowHeight = (table: CardRow[]) =>
  table.length > 6 ? SIZES.fileRow : SIZES.tableRow;

/** A wire from each of the table's rows to the row with its id in each file, stacked top down. */
export function wiresBetween(table: CardRow[], files: CardRow[][]) {
  let top = 0;
  return files.flatMap((rows, file) => {
    const first = top + SIZES.head;
    top = first + rows.length * SIZES.fileRow + SIZES.between;
    return rows.flatMap(({ id }, row) => {
      const own = table.findIndex((each) => each.id === id && each.state !== "dropped");
      if (own < 0) return [];
      const from = SIZES.head + (own + 0.5) * tableRowHeight(table);
      const to = first + (row + 0.5) * SIZES.fileRow;
      const path = linkHorizontal()({ source: [0, from], target: [SIZES.gap, to] }) ?? "";
      return { id, file, from, to, path };
    });
  });
}
