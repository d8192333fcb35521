import { pacer } from "../../problems/cancel.ts";
import type { StoredValue } from "../stored.ts";
import { ColumnStreams } from "./column-streams.ts";
import { type OrcField, withDescendants } from "./column-tree.ts";
import type { Stripe } from "./stripe.ts";
import { type Values, valuesOf } from "./values.ts";

const SKIPPED_AT_ONCE = 1024;

/** A top-level column, read up to a row of its stripe. */
interface Cursor {
  row: number;
  next: Values;
  streams: ColumnStreams[];
  bytes: number;
}

function openAt(stripe: Stripe, top: OrcField, row: number, positions?: Map<OrcField, number[]>) {
  const streams: ColumnStreams[] = [];
  function open(field: OrcField): Values {
    const own = new ColumnStreams(stripe, field, positions?.get(field));
    streams.push(own);
    return valuesOf(own, field.children.map(open));
  }
  return { row, next: open(top), streams, bytes: 0 };
}

/** At an entry of the row index, or undefined if the index cannot lead there. */
async function seek(stripe: Stripe, top: OrcField, entry: number): Promise<Cursor | undefined> {
  const fields = withDescendants(top);
  const indexes = await Promise.all(fields.map((field) => stripe.entriesOf(field, "index")));
  if (indexes.includes(undefined)) return undefined;
  const positions = new Map(
    fields.map((field, at) => [field, indexes[at]?.[entry]?.numbers(1) ?? []]),
  );
  const cursor = openAt(stripe, top, entry * stripe.file.stride, positions);
  return cursor.streams.every(({ fitsPositions }) => fitsPositions) ? cursor : undefined;
}

/** A stripe's rows from `start` up to `end`. A read goes on from the last one, if that is nearest. */
export async function columnRows(
  stripe: Stripe,
  top: OrcField,
  start: number,
  end: number,
): Promise<StoredValue[]> {
  const { kept, file } = stripe;
  const key = `cursor ${top.column}`;
  const last = kept.take<Cursor>(key);
  let cursor = last && last.row <= start ? last : openAt(stripe, top, 0);
  const entry = file.stride && Math.floor(start / file.stride);
  if (entry * file.stride > cursor.row) cursor = (await seek(stripe, top, entry)) ?? cursor;
  const pace = pacer();
  for (let { row } = cursor; row < start; row += SKIPPED_AT_ONCE) {
    await cursor.next(Math.min(start - row, SKIPPED_AT_ONCE));
    await pace();
  }
  const values = await cursor.next(end - start);
  if (end < stripe.count) {
    cursor.row = end;
    cursor.bytes = cursor.streams.reduce((sum, { heldBytes }) => sum + heldBytes, 0);
    kept.put(key, cursor);
  }
  return values;
}
