import { type Filter, NO_FILTER } from "../expressions/predicate.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Cell, Schema } from "../shapes/schema.ts";
import { misplacedDeletes } from "./applicable-deletes.ts";
import { ByteBudget } from "./byte-budget.ts";
import { deletedRows } from "./deleted-rows.ts";
import { type FileScan, type Scannable, scanFile } from "./file-scan.ts";
import { batchesOf } from "./matching-rows.ts";

const FIRST_ROWS = 16_384;
/** Each run decodes its row group's dictionaries again, so short ones are dear. */
const RUN_ROWS = 65_536;
const RUN_CELLS = 500_000;

/** Rows of one file, with their positions in it. */
export interface Run {
  rows: Cell[][];
  positions: number[];
  /** All before this position has been gone through. */
  end: number;
}

/** The rows at these ascending positions, a bounded run at a time. */
export async function* runsAt(scan: FileScan, positions: number[]): AsyncGenerator<Run> {
  const span = Math.min(
    new ByteBudget().roomFor(await scan.rowBytes()),
    Math.ceil(RUN_CELLS / (scan.columnsRead.length || 1)),
    RUN_ROWS,
  );
  for (let done = 0; done < positions.length; ) {
    const first = positions[done] ?? 0;
    const offsets: number[] = [];
    for (let at = done; (positions[at] ?? Infinity) < first + span; at++)
      offsets.push((positions[at] ?? 0) - first);
    const rows = await scan.read(first, (offsets.at(-1) ?? 0) + 1, offsets, new ByteBudget());
    const taken = positions.slice(done, done + rows.length);
    done += rows.length;
    yield { rows, positions: taken, end: (taken.at(-1) ?? 0) + 1 };
  }
}

export interface FileRowsRequest {
  schema: Schema;
  deletes: ManifestEntry[];
  /** Only the rows that these would delete. */
  onlyDeletedBy?: ManifestEntry[];
  filter?: Filter;
  start?: number;
  /** How many rows the caller is likely to take. */
  wanted?: number;
  notices: Set<Problem>;
}

/** Streams a data file's live, matching rows, and keeps none. A run may be empty. */
export async function* fileRows(
  table: Scannable,
  entry: ManifestEntry,
  { schema, deletes, onlyDeletedBy, filter, start = 0, wanted, notices }: FileRowsRequest,
): AsyncGenerator<Run> {
  const scan = await scanFile(table, entry, schema.fields, { keepsRows: false });
  const misplaced = misplacedDeletes(table, entry, [...deletes, ...(onlyDeletedBy ?? [])]);
  for (const notice of [...scan.notices, ...misplaced]) notices.add(notice);
  const options = { start, notices, firstRows: filter ? FIRST_ROWS : (wanted ?? FIRST_ROWS) };
  for await (const batch of batchesOf(table, entry, deletes, filter ?? NO_FILTER, options)) {
    let { positions } = batch;
    const [first] = positions;
    if (onlyDeletedBy && first !== undefined) {
      const range = { start: first, count: batch.end - first, notices };
      const deleted = await deletedRows(table, entry, onlyDeletedBy, range);
      positions = positions.filter((position) => deleted[position - first]);
    }
    yield* runsAt(scan, positions);
    if (positions.at(-1) !== batch.end - 1) yield { rows: [], positions: [], end: batch.end };
  }
}
