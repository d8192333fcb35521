import { type Filter, NO_FILTER } from "../expressions/predicate.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import { pacer } from "../problems/cancel.ts";
import { hasCode, problemOf } from "../problems/problem.ts";
import type { RowCount } from "../shapes/scan.ts";
import { deleteIndexOf } from "./applicable-deletes.ts";
import type { Scannable } from "./file-scan.ts";
import { batchesOf } from "./matching-rows.ts";
import { rangeOf, reasonOf } from "./reasons.ts";
import type { PrunedGroup } from "./row-ranges.ts";
import { addUnreadable } from "./rows-builder.ts";
import { deadline, type Place, SEARCH_MS, walkDataFiles } from "./walk.ts";

const SHOWN_FILES = 100;

export interface CountRequest {
  snapshot: Snapshot | undefined;
  filter?: Filter;
  from?: Place;
  searchMs?: number;
  signal?: AbortSignal;
  reportUnreadable?: boolean;
}

type Counts = Omit<RowCount, "snapshotId" | "schemaId" | "next">;

const described = ({
  start,
  end,
  ranges,
  cause,
}: PrunedGroup): Counts["files"][number]["rowGroups"][number] => ({
  rows: end - start,
  rowsKept: ranges.reduce((sum, range) => sum + range.end - range.start, 0),
  reason: cause ? reasonOf(cause) : null,
  range:
    cause && cause !== "never" && cause.summary ? rangeOf(cause.term.type, cause.summary) : null,
});

/** Counts matching rows for a while, and gives the place at which to go on. */
export async function countPage(
  table: Scannable,
  request: CountRequest,
): Promise<{ counts: Counts; next?: Place }> {
  const { snapshot, filter, searchMs = SEARCH_MS, signal } = request;
  const [isLate, pace] = [deadline(searchMs), pacer(signal)];
  const listed = await readManifestList(table.files, snapshot);
  const deletesOf = deleteIndexOf(table, snapshot, listed);
  const counts: Counts = {
    count: 0,
    examined: 0,
    filesDone: 0,
    rowGroups: { total: 0, matched: 0 },
    stripes: 0,
    files: [],
    unreadable: [],
  };

  function report(error: unknown): undefined {
    if (!request.reportUnreadable || hasCode(error, "request_cancelled")) throw error;
    addUnreadable(counts, problemOf(error));
  }

  /** Gives the row at which to go on, if the file is not done. */
  async function countIn(entry: ManifestEntry, start: number): Promise<number | undefined> {
    const deletes = (await deletesOf(entry)).map((each) => each.entry);
    // As in every engine, the manifest's count stands for a file that nothing is taken from.
    if (!filter && !deletes.length && entry.records >= 0) {
      counts.count += entry.records;
      return undefined;
    }
    const { path, format } = entry;
    const file: Counts["files"][number] = { path, format, count: 0, rowGroups: [] };
    if (counts.files.length < SHOWN_FILES) counts.files.push(file);
    const batches = batchesOf(table, entry, deletes, filter ?? NO_FILTER, {
      start,
      firstRows: Infinity,
    });
    for await (const { positions, examined, end, group } of batches) {
      counts.count += positions.length;
      counts.examined += examined;
      file.count += positions.length;
      if (group) {
        file.rowGroups.push(described(group));
        counts.rowGroups.total++;
        if (format === "orc") counts.stripes++;
        if (group.ranges.length) counts.rowGroups.matched++;
      }
      await pace();
      if (end < entry.records && isLate()) return end;
    }
    return undefined;
  }

  let hasWorked = false;
  for await (const { place, entry, failure } of walkDataFiles(table, listed, request)) {
    if ((hasWorked || !(entry || failure)) && isLate()) return { counts, next: place };
    if (failure) report(failure);
    if (!entry) continue;
    hasWorked = true;
    const row = await countIn(entry, place[2]).catch(report);
    if (row !== undefined) return { counts, next: [place[0], place[1], row] };
    counts.filesDone++;
  }
  return { counts };
}
