import { type Filter, rowTest } from "../expressions/predicate.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Problem } from "../shapes/problem.ts";
import { deletedRows } from "./deleted-rows.ts";
import { type Scannable, scanFile } from "./file-scan.ts";
import { groupPruner, type PrunedGroup } from "./row-ranges.ts";

const BATCH = { rows: 65_536, bytes: 64 * 1024 * 1024 };

/** Some rows of a file that have been gone through. */
export interface Batch {
  /** The positions of those that match and are not deleted. */
  positions: number[];
  /** How many were read to find them. */
  examined: number;
  /** The position of the first row after the batch. */
  end: number;
  /** The row group that begins with it. */
  group?: PrunedGroup;
}

export interface MatchOptions {
  start: number;
  /** The size of the first batch. Each is larger than the last. */
  firstRows: number;
  notices?: Set<Problem>;
}

/** Goes through a data file, batch by batch. Positions are the file's own, whatever is skipped. */
export async function* batchesOf(
  table: Scannable,
  entry: ManifestEntry,
  deletes: ManifestEntry[],
  { predicate, columns }: Filter,
  { start, firstRows, notices }: MatchOptions,
): AsyncGenerator<Batch> {
  const scan = await scanFile(table, entry, columns, { keepsRows: false });
  const matches = rowTest(predicate);
  const most = columns.length
    ? Math.min(Math.ceil(BATCH.bytes / ((await scan.rowBytes()) || 1)), BATCH.rows)
    : BATCH.rows;
  let size = Math.min(firstRows, most);

  async function livePositions(from: number, count: number): Promise<number[]> {
    const rows = columns.length ? await scan.read(from, count) : undefined;
    const found: number[] = [];
    for (let offset = 0; offset < count; offset++)
      if (matches(rows?.[offset] ?? [])) found.push(from + offset);
    const [first, last = 0] = [found[0], found.at(-1)];
    if (first === undefined || !deletes.length) return found;
    const deleted = await deletedRows(table, entry, deletes, {
      start: first,
      count: last - first + 1,
      notices,
    });
    return found.filter((position) => !deleted[position - first]);
  }

  for await (const group of (await groupPruner(scan, predicate))(start)) {
    let begun = group.start >= start ? group : undefined;
    let reached = Math.max(group.start, start);
    for (const range of group.ranges) {
      for (let from = Math.max(range.start, start); from < range.end; from = reached) {
        reached = Math.min(from + size, range.end);
        yield {
          positions: await livePositions(from, reached - from),
          examined: reached - from,
          end: reached,
          group: begun,
        };
        begun = undefined;
        size = Math.min(size * 4, most);
      }
    }
    if (reached < group.end) yield { positions: [], examined: 0, end: group.end, group: begun };
  }
}
