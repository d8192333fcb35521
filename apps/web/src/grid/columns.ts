import {
  ancestryOf,
  fieldsById,
  isPrimitive,
  isStruct,
  type Located,
  pathLabel,
  primitiveOf,
  typeText,
} from "@bergscope/core/pure";
import type { Rows, Schema, Type } from "@bergscope/core/shapes";
import type { CSSProperties } from "react";
import { cellAt, type OriginKind, valueText } from "./cells.ts";

export interface GridColumn {
  id: number;
  width: number;
  /** It asks to stay in view while the others scroll. Such columns come first. */
  isPinned?: boolean;
}

export const HEADER_HEIGHT = 46;
export const ROW_HEIGHT = 25;
export const FILE_WIDTH = 172;
export const NARROW_FILE_WIDTH = 128;

const CHARACTER_WIDTH = 7.25;
const PADDING = 23;
const CHIP_WIDTH = 38;
const TAG_WIDTH = 60;
const GAP_WIDTH = 124;
const MAX_WIDTH = 420;
const PIN_ABOVE = 40;
const PINNED_SHARE = 0.7;
const MEASURED_ROWS = 200;
const MEASURED_CELLS = 10_000;

export const isTagged = (kind: OriginKind) => kind !== "stored" && kind !== "absent";

export const isNumeric = (type: Type): boolean =>
  isPrimitive(type) &&
  ["int", "long", "float", "double", "decimal"].includes(primitiveOf(type).kind);

/** The fields that get a column: structs are opened up, lists and maps are not. */
export const leavesOf = (schema: Schema): Located[] =>
  [...fieldsById(schema).values()].filter((located) => {
    const { type } = located.field;
    const opens = isStruct(type) && type.fields.length > 0;
    return !opens && ancestryOf(located).every(({ role }) => role === "field");
  });

/** The last schema's order, with each column that it lacks after the one it used to follow. */
export function alignedIds(schemas: readonly Schema[]): number[] {
  const ids: number[] = [];
  for (const schema of schemas.toReversed()) {
    let place = 0;
    for (const { field } of leavesOf(schema)) {
      const known = ids.indexOf(field.id);
      if (known < 0) ids.splice(place++, 0, field.id);
      else place = known + 1;
    }
  }
  return ids;
}

// Chinese characters and emoji take about two columns of a monospaced font.
export const widthOf = (text: string) =>
  (text.length + (text.match(/[\u2e80-\ud7ff\uff00-\uffef]/g)?.length ?? 0)) * CHARACTER_WIDTH;

function neededWidth(rows: Rows, id: number, sampleSize: number): number {
  const located = fieldsById(rows.schema).get(id);
  if (!located) return GAP_WIDTH;
  const { type } = located.field;
  const cells = rows.rows.slice(0, sampleSize).map((row) => {
    const { value, kind } = cellAt(rows, row, located);
    return widthOf(valueText(value, type, 80)) + (isTagged(kind) ? TAG_WIDTH : 0);
  });
  return columnWidth(located, cells);
}

/** The width for a column's heading, and for cells of these widths. */
export function columnWidth(located: Located, cells: number[]): number {
  const { id, type } = located.field;
  const heading = [
    widthOf(pathLabel(located.path)),
    Math.max(CHIP_WIDTH, widthOf(`#${id}`) + 14) + Math.min(widthOf(typeText(type)) * 0.97, 170),
  ];
  return Math.ceil(Math.min(MAX_WIDTH, Math.max(...heading, ...cells) + PADDING));
}

/** One layout that suits each of these reads, so that their grids line up by field id. */
export function layoutColumns(reads: readonly Rows[]): GridColumn[] {
  const ids = alignedIds(reads.map(({ schema }) => schema));
  const sampleSize = Math.min(MEASURED_ROWS, Math.ceil(MEASURED_CELLS / ids.length));
  return ids.map((id) => ({
    id,
    width: Math.max(...reads.map((rows) => neededWidth(rows, id, sampleSize))),
  }));
}

/** In a wide layout, these columns move to the front and are pinned. */
export function withPinned(columns: GridColumn[], ids: ReadonlySet<number>): GridColumn[] {
  if (columns.length <= PIN_ABOVE) return columns;
  const pinned = columns.filter(({ id }) => ids.has(id));
  const others = columns.filter(({ id }) => !ids.has(id));
  return [...pinned.map((column) => ({ ...column, isPinned: true })), ...others];
}

/** A layout for two schemas, with the columns of `own` in its order. The others stay where they are. */
export function inOrderOf(columns: GridColumn[], own: Schema): GridColumn[] {
  const ranks = new Map(leavesOf(own).map(({ field }, rank) => [field.id, rank]));
  const rankOf = ({ id }: GridColumn) => ranks.get(id) ?? 0;
  const sorted = columns
    .filter(({ id }) => ranks.has(id))
    .sort((a, b) => Number(!a.isPinned) - Number(!b.isPinned) || rankOf(a) - rankOf(b))
    .reverse();
  return columns.map((column) => (ranks.has(column.id) && sorted.pop()) || column);
}

/** The first pinned columns, as many as leave the others some of the room. */
export function pinsThatFit(columns: readonly GridColumn[], room: number) {
  let [count, width] = [0, 0];
  for (const column of columns) {
    if (!column.isPinned || width + column.width > room * PINNED_SHARE) break;
    count++;
    width += column.width;
  }
  return { count, width };
}

/** Shares out spare room, but not so much that a few columns drift apart. */
export function stretch(columns: readonly GridColumn[], room: number): readonly GridColumn[] {
  const spare = room - columns.reduce((sum, { width }) => sum + width, 0);
  const extra = Math.min(120, Math.floor(spare / columns.length));
  return extra > 0
    ? columns.map((column) => ({ ...column, width: column.width + extra }))
    : columns;
}

/** The columns that show these fields: a changed struct lights its leaves, a changed element its list. */
export function columnsShowing(schema: Schema, fieldIds: ReadonlySet<number>): Set<number> {
  const byId = fieldsById(schema);
  const holders = new Set(
    [...fieldIds].flatMap((id) => {
      const located = byId.get(id);
      return located ? ancestryOf(located) : [];
    }),
  );
  const shows = (leaf: Located) =>
    holders.has(leaf) || ancestryOf(leaf).some(({ field }) => fieldIds.has(field.id));
  return new Set(
    leavesOf(schema)
      .filter(shows)
      .map(({ field }) => field.id),
  );
}

/** For a grid's frame, which is as high as its rows on a page that scrolls. */
export const frameStyle = (rowCount: number) =>
  ({ "--rows-height": `${HEADER_HEIGHT + Math.max(2, rowCount) * ROW_HEIGHT}px` }) as CSSProperties;
