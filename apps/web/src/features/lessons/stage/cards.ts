import { fieldsById, isPrimitive, typeLabel } from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { linkHorizontal } from "d3-shape";

/** In pixels. A head includes the card's border. */
export const SIZES = {
  head: 32,
  tableRow: 33,
  fileRow: 25,
  between: 14,
  gap: 104,
  fold: 36,
  lane: 5,
};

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

/** Of a file's card in a stack, the rows that the step is about. If it has none, all are shown. */
export function litRows(rows: CardRow[], lit: ReadonlySet<number>): CardRow[] {
  const own = rows.filter(({ id }) => lit.has(id));
  // To fold a single row would save no room.
  return own.length > 0 && own.length < rows.length - 1 ? own : rows;
}

export interface StackedFile {
  rows: CardRow[];
  hasFold: boolean;
}

/**
 * The same wires where the files stand below the table. They run down its left side, each id in
 * a lane of its own. With any ids lit, only those are wired.
 */
export function stackedWires(table: CardRow[], files: StackedFile[], lit: ReadonlySet<number>) {
  const { head, fileRow, between, fold, lane } = SIZES;
  let top = head + table.length * tableRowHeight(table) + between;
  const all = files.flatMap(({ rows, hasFold }, file) => {
    const first = top + head;
    top = first + rows.length * fileRow + (hasFold ? fold : 0) + between;
    return wiresBetween(table, [rows]).map((wire) => ({
      ...wire,
      file,
      to: wire.to - head + first,
    }));
  });
  const wired = all.some(({ id }) => lit.has(id)) ? all.filter(({ id }) => lit.has(id)) : all;
  const lanes = table.filter((row) => wired.some(({ id }) => id === row.id)).reverse();
  const width = lanes.length ? (lanes.length + 2) * lane : 0;
  const wires = wired.map((wire) => {
    const { from, to } = wire;
    const x = width - (3 + lanes.findIndex(({ id }) => id === wire.id)) * lane + 1;
    const path = `M${width} ${from}H${x + 8}q-8 0 -8 8V${to - 8}q0 8 8 8H${width}`;
    return { ...wire, path };
  });
  return { wires, width };
}
