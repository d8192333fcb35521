import { liveEntries, liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import type { Snapshot } from "../metadata/model.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Schema } from "../shapes/schema.ts";
import { deleteIndexOf } from "./applicable-deletes.ts";
import type { Scannable } from "./file-scan.ts";
import { addFileRows, emptyRows, liveRowsOf } from "./rows-builder.ts";

const MAX_UNREADABLE = 50;

/** A place in a snapshot: a manifest, a live file in it, and a row of that. */
export type Place = [manifest: number, file: number, row: number];

export interface PageRequest {
  snapshot: Snapshot | undefined;
  schema: Schema;
  limit: number;
  from?: Place;
  /** Only this data file, by its recorded path. */
  file?: string;
  /** List the files that cannot be read and go on, instead of failing. */
  reportUnreadable?: boolean;
}

/** A page of live rows, oldest files first, and where the next page begins. */
export async function readPage(
  table: Scannable,
  request: PageRequest,
): Promise<{ rows: Rows; next?: Place }> {
  const { snapshot, schema, limit, from = [0, 0, 0], file: only } = request;
  const listed = await readManifestList(table.files, snapshot);
  const deletesOf = await deleteIndexOf(table, listed);
  const rows = emptyRows(schema, snapshot, shortfallOf(snapshot, listed));
  let hasFound = only === undefined;

  /** True if the page ends before the unreadable file, which then opens the next page. */
  const endsAt = (error: unknown): boolean => {
    const cause = problemOf(error);
    if (rows.rows.length === limit || rows.unreadable.length === MAX_UNREADABLE) return true;
    if (!request.reportUnreadable) throw error;
    rows.unreadable.push(cause);
    return false;
  };

  for (const [m, manifest] of liveManifests(listed, "data").entries()) {
    if (m < from[0]) continue;
    const entries = await liveEntries(table.files, manifest).catch((error) =>
      endsAt(error) ? undefined : [],
    );
    if (!entries) return { rows, next: [m, 0, 0] };
    for (const [f, entry] of entries.entries()) {
      if ((m === from[0] && f < from[1]) || (only ?? entry.path) !== entry.path) continue;
      hasFound = true;
      const start = m === from[0] && f === from[1] ? from[2] : 0;
      const room = limit - rows.rows.length;
      try {
        // One row more than fits shows whether there is a next page.
        const read = await liveRowsOf(table, deletesOf, entry, schema, { start, limit: room + 1 });
        addFileRows(rows, table, entry, { ...read, rows: read.rows.slice(0, room) });
        const following = read.rows[room];
        if (following) return { rows, next: [m, f, following.position] };
      } catch (error) {
        if (endsAt(error)) return { rows, next: [m, f, start] };
      }
      if (only !== undefined) return { rows };
    }
  }
  if (!hasFound && !rows.unreadable.length) fail("file_not_in_snapshot", { file: only ?? "" });
  return { rows };
}
