import type { Filter } from "../expressions/predicate.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Schema } from "../shapes/schema.ts";
import { deleteIndexOf } from "./applicable-deletes.ts";
import { ByteBudget } from "./byte-budget.ts";
import type { Scannable } from "./file-scan.ts";
import { addFileRows, addUnreadable, emptyRows, liveRowsOf } from "./rows-builder.ts";
import { deadline, type Place, SEARCH_MS, walkDataFiles } from "./walk.ts";

const MAX_UNREADABLE = 50;

export interface PageRequest {
  snapshot: Snapshot | undefined;
  schema: Schema;
  limit: number;
  filter?: Filter;
  /** After this long, a search for matches ends its page. */
  searchMs?: number;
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
  const { snapshot, schema, limit, filter, signal, file: only } = request;
  const hasHadItsTime = deadline(filter ? (request.searchMs ?? SEARCH_MS) : Infinity);
  function isLate() {
    stopIfCancelled(signal);
    return hasHadItsTime();
  }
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
        filter,
        isLate,
      });
      addFileRows(rows, table, entry, read);
      return read.next;
    } catch (error) {
      return endsAt(error) ? start : undefined;
    }
  }

  // A file that is asked for by name must be found, even if no row of it can match.
  const walk = { ...request, filter: only === undefined ? filter : undefined, only: holder };
  let hasWorked = false;
  for await (const { place, entry, failure } of walkDataFiles(table, listed, walk)) {
    if (only === undefined && (hasWorked || !(entry || failure)) && isLate())
      return { rows, next: place };
    if (failure && endsAt(failure)) return { rows, next: place };
    if (!entry || (only ?? entry.path) !== entry.path) continue;
    hasFound = hasWorked = true;
    const row = await addRowsOf(entry, place[2]);
    if (row !== undefined) return { rows, next: [place[0], place[1], row] };
    if (only !== undefined) return { rows };
  }
  if (!hasFound && !rows.unreadable.length) fail("file_not_in_snapshot", { file: only ?? "" });
  return { rows };
}
