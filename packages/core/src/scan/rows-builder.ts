import { type Filter, NO_FILTER } from "../expressions/predicate.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import { schemaAtCommit } from "../metadata/snapshots.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Cell, Schema } from "../shapes/schema.ts";
import { type DeleteIndex, misplacedDeletes } from "./applicable-deletes.ts";
import type { ByteBudget } from "./byte-budget.ts";
import { eraOf } from "./era.ts";
import { type Scannable, scanFile } from "./file-scan.ts";
import { batchesOf } from "./matching-rows.ts";

export function emptyRows(
  schema: Schema,
  snapshot: Snapshot | undefined,
  notices: Problem[] = [],
): Rows {
  return {
    schemaId: schema["schema-id"],
    snapshotId: snapshot?.id ?? null,
    columns: schema.fields.map(({ id, name }) => ({ id, name })),
    schema,
    rows: [],
    files: [],
    unreadable: [],
    notices,
    next: null,
  };
}

export interface LiveRowsRequest {
  start: number;
  limit: number;
  budget: ByteBudget;
  filter?: Filter;
  /** Whether a search for matches has had its time. */
  isLate?(): boolean;
  keepsRows?: boolean;
}

/** Each batch costs a filter at least the pages that it touches, so small ones gain nothing. */
const FILTERED_ROWS = 16_384;

/**
 * Up to `limit` of a data file's rows that match and are not deleted, from position `start`, and
 * the position at which to go on if there may be more.
 */
export async function liveRowsOf(
  table: Scannable,
  deletesOf: DeleteIndex,
  entry: ManifestEntry,
  schema: Schema,
  { start, limit, budget, filter, isLate, keepsRows = true }: LiveRowsRequest,
) {
  const [scan, applying] = await Promise.all([
    scanFile(table, entry, schema.fields, { keepsRows }),
    deletesOf(entry),
  ]);
  const deletes = applying.map((each) => each.entry);
  const notices = new Set([...scan.notices, ...misplacedDeletes(table, entry, deletes)]);
  const rowBytes = await scan.rowBytes();
  const rows: { values: Cell[]; position: number }[] = [];
  let next: number | undefined;
  // One row more than fits shows whether there is a next.
  const options = { start, notices, firstRows: filter ? FILTERED_ROWS : limit + 1 };
  for await (const { positions, end } of batchesOf(
    table,
    entry,
    deletes,
    filter ?? NO_FILTER,
    options,
  )) {
    let live = positions;
    while (live.length && rows.length < limit && !budget.isSpent) {
      const [first = 0, room] = [live[0], budget.roomFor(rowBytes)];
      const wanted = live.slice(0, limit - rows.length).filter((at) => at - first < room);
      const offsets = wanted.map((at) => at - first);
      const cells = await scan.read(first, (offsets.at(-1) ?? 0) + 1, offsets, budget);
      for (const [index, values] of cells.entries())
        rows.push({ values, position: live[index] ?? 0 });
      live = live.slice(cells.length);
    }
    next = live[0] ?? (end < scan.rowCount && isLate?.() ? end : undefined);
    if (next !== undefined) break;
  }
  return { scan, rows, next, notices };
}

export const addOnce = (problems: Problem[], added: Problem) => {
  if (!problems.some(({ message }) => message === added.message)) problems.push(added);
};

/** One damaged delete file or manifest may stand in the way of many data files, and is named once. */
export function addUnreadable({ unreadable }: Pick<Rows, "unreadable">, cause: Problem): void {
  addOnce(unreadable, cause);
}

export function addFileRows(
  target: Rows,
  table: Scannable,
  entry: ManifestEntry,
  { scan, rows, notices }: Awaited<ReturnType<typeof liveRowsOf>>,
): void {
  for (const notice of notices) addOnce(target.notices, notice);
  if (!rows.length) return;
  const file = target.files.length;
  target.files.push({
    path: entry.path,
    sequenceNumber: entry.sequenceNumber,
    records: entry.records,
    schemaId: eraOf(table.metadata, entry, scan.columns),
    commitSchemaId: schemaAtCommit(table.metadata, entry),
    origins: scan.origins,
    pending: table.files.staged.has(scan.file),
  });
  for (const row of rows) target.rows.push({ ...row, file });
}
