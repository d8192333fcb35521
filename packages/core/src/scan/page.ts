import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Schema } from "../shapes/schema.ts";
import { deleteIndexOf } from "./applicable-deletes.ts";
import { ByteBudget } from "./byte-budget.ts";
import type { Scannable } from "./file-scan.ts";
import { addFileRows, addUnreadable, emptyRows, liveRowsOf } from "./rows-builder.ts";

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
  /** The manifest that lists `file`. If the snapshot has it, no other is searched. */
  manifest?: string;
  signal?: AbortSignal;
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
  const deletesOf = deleteIndexOf(table, snapshot, listed);
  const rows = emptyRows(schema, snapshot, shortfallOf(snapshot, listed));
  let hasFound = only === undefined;
  const holder = hasFound ? undefined : listed.find(({ path }) => path === request.manifest);
  let failures = 0;
  const budget = new ByteBudget();

  /** True if the page ends before the unreadable file, which then opens the next page. */
  const endsAt = (error: unknown): boolean => {
    const cause = problemOf(error);
    if (cause.code === "request_cancelled") throw error;
    if (rows.rows.length === limit || budget.isSpent || failures === MAX_UNREADABLE) return true;
    if (!request.reportUnreadable) throw error;
    failures++;
    addUnreadable(rows, cause);
    return false;
  };

  /** Gives the row of this file at which the next page begins, if it does. */
  async function addRowsOf(entry: ManifestEntry, start: number): Promise<number | undefined> {
    const room = limit - rows.rows.length;
    try {
      const read = await liveRowsOf(table, deletesOf, entry, schema, {
        start,
        limit: room,
        budget,
      });
      addFileRows(rows, table, entry, read);
      return read.next;
    } catch (error) {
      return endsAt(error) ? start : undefined;
    }
  }

  for (const [m, manifest] of liveManifests(listed, "data").entries()) {
    if (m < from[0] || (holder ?? manifest) !== manifest) continue;
    let f = 0;
    try {
      for await (const entry of liveFilesIn(table.files, [manifest], request.signal)) {
        const isPassed = m === from[0] && f < from[1];
        if (!isPassed && (only ?? entry.path) === entry.path) {
          hasFound = true;
          const row = await addRowsOf(entry, m === from[0] && f === from[1] ? from[2] : 0);
          if (row !== undefined) return { rows, next: [m, f, row] };
          if (only !== undefined) return { rows };
        }
        f++;
      }
    } catch (error) {
      if (endsAt(error)) return { rows, next: [m, f, 0] };
    }
  }
  if (!hasFound && !rows.unreadable.length) fail("file_not_in_snapshot", { file: only ?? "" });
  return { rows };
}
