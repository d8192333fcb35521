import type { ManifestEntry } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Cell, Schema } from "../shapes/schema.ts";
import type { DeleteIndex } from "./applicable-deletes.ts";
import { deletedRows } from "./deleted-rows.ts";
import { eraOf } from "./era.ts";
import { type Scannable, scanFile } from "./file-scan.ts";

const MAX_BATCH_ROWS = 65_536;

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

/** Up to `limit` of a data file's rows that are not deleted, from position `start`. */
export async function liveRowsOf(
  table: Scannable,
  deletesOf: DeleteIndex,
  entry: ManifestEntry,
  schema: Schema,
  { start, limit }: { start: number; limit: number },
) {
  const [scan, applying] = await Promise.all([
    scanFile(table, entry, schema.fields),
    deletesOf(entry),
  ]);
  const deletes = applying.map((each) => each.entry);
  const rows: { values: Cell[]; position: number }[] = [];
  let [position, batch] = [start, limit];
  while (rows.length < limit && position < scan.rowCount) {
    const count = Math.min(batch, scan.rowCount - position);
    const deleted = await deletedRows(table, entry, deletes, position, count);
    const live = deleted
      .flatMap((gone, index) => (gone ? [] : [index]))
      .slice(0, limit - rows.length);
    const [first, last] = [live[0], live.at(-1)];
    if (first !== undefined && last !== undefined) {
      const cells = await scan.read(
        position + first,
        last - first + 1,
        live.map((index) => index - first),
      );
      rows.push(...cells.map((values, at) => ({ values, position: position + (live[at] ?? 0) })));
    }
    position += count;
    // Long runs of deleted rows are crossed in ever larger steps.
    batch = Math.min(batch * 4, MAX_BATCH_ROWS);
  }
  return { scan, rows };
}

/** One damaged delete file or manifest may stand in the way of many data files, and is named once. */
export function addUnreadable({ unreadable }: Pick<Rows, "unreadable">, cause: Problem): void {
  if (!unreadable.some(({ message }) => message === cause.message)) unreadable.push(cause);
}

export function addFileRows(
  target: Rows,
  table: Scannable,
  entry: ManifestEntry,
  { scan, rows }: Awaited<ReturnType<typeof liveRowsOf>>,
): void {
  if (!rows.length) return;
  const file = target.files.length;
  target.files.push({
    path: entry.path,
    sequenceNumber: entry.sequenceNumber,
    records: entry.records,
    schemaId: eraOf(table.metadata, entry, scan.columns),
    origins: scan.origins,
    pending: table.files.staged.has(scan.file),
  });
  for (const row of rows) target.rows.push({ ...row, file });
  if (scan.identifiedBy === "position")
    target.notices.push(problem("ids_by_position", { file: scan.file }));
}
