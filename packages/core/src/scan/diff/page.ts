import { z } from "zod";
import { pacer } from "../../problems/cancel.ts";
import { identityText } from "../../schema/equality.ts";
import type { Problem } from "../../shapes/problem.ts";
import {
  type KindCounts,
  kindCountsShape,
  type RowChange,
  type RowChangeKind,
} from "../../shapes/row-diff.ts";
import { REPLY_BYTES } from "../byte-budget.ts";
import type { Scannable } from "../file-scan.ts";
import type { DifferingFiles } from "./differing-files.ts";
import { RANKS } from "./ledger.ts";
import { Pass, type Question } from "./pass.ts";
import type { PlacedChange } from "./settlement.ts";
import { rowsAt, sideRows } from "./side-rows.ts";

/** The distinct rows that one pass can settle. */
export const PASS_ROWS = 1_500_000;

const index = z.int().nonnegative();

/** Where a page of a diff begins. */
export const diffPlaceShape = z.object({
  pass: index,
  /** The rank at which the pass begins. */
  rank: index.lt(RANKS),
  /** How far the pass had come, so that one which is begun again gets further. */
  steps: index,
  /** A change of the pass. If only one side has rows of its own, a row of that side. */
  at: z.tuple([index, index]),
  /** Of earlier passes, or rows. */
  counts: kindCountsShape,
});
export type DiffPlace = z.infer<typeof diffPlaceShape>;

const NONE: KindCounts = { added: 0, removed: 0, updated: 0 };
export const FIRST_PLACE: DiffPlace = { pass: 1, rank: 0, steps: 0, at: [0, 0], counts: NONE };

export interface DiffPageRequest extends Question {
  kind?: RowChangeKind;
  limit: number;
  place: DiffPlace;
  /** Keeps the pass from one page to the next. It serves one page at a time. */
  desk: { pass?: Pass };
  passRows?: number;
  isLate(): boolean;
  signal?: AbortSignal;
}

export interface DiffPage {
  changes: RowChange[];
  counts: KindCounts;
  isCounted: boolean;
  /** Stored rows gone through. */
  passed: number;
  notices: Set<Problem>;
  next?: DiffPlace;
}

export const isOneSided = ({ from, to }: DifferingFiles) => !from.files.length || !to.files.length;

/** After appends, or deletes alone, nothing can cancel or pair, so rows are listed as they are read. */
async function streamedPage(table: Scannable, differing: DifferingFiles, request: DiffPageRequest) {
  const { schema, filter, limit, place, isLate } = request;
  const kind = differing.to.files.length ? "added" : "removed";
  const counts = { ...place.counts };
  const notices = new Set<Problem>();
  const page: DiffPage = {
    changes: [],
    counts,
    isCounted: true,
    passed: differing.records,
    notices,
  };
  if ((request.kind ?? kind) !== kind) return page;
  const printers = schema.fields.map(({ type }) => identityText(type));
  const pace = pacer(request.signal);
  const reading = { schema, filter, notices, wanted: limit + 1 };
  let room = REPLY_BYTES;
  const runs = sideRows(table, differing, kind === "added" ? "to" : "from", reading, place.at);
  for await (const { rows, positions, end, file, passed } of runs) {
    const endingAt = (position: number): DiffPage => ({
      ...page,
      isCounted: false,
      passed,
      next: { ...place, counts, at: [file, position] },
    });
    for (const [number, values] of rows.entries()) {
      if (page.changes.length === limit || room <= 0) return endingAt(positions[number] ?? 0);
      const [before, after] = kind === "added" ? [null, values] : [values, null];
      page.changes.push({ kind, before, after });
      counts[kind]++;
      for (const [column, print] of printers.entries()) room -= print(values[column]).length;
    }
    await pace();
    if (isLate()) return endingAt(end);
  }
  return page;
}

/** Works on the place's pass until it is settled or the time is up. */
async function advance(table: Scannable, differing: DifferingFiles, request: DiffPageRequest) {
  const { desk, place, isLate, passRows = PASS_ROWS } = request;
  if (desk.pass?.ledger.start !== place.rank)
    desk.pass = new Pass(table, differing, request, { start: place.rank, capacity: passRows });
  const { pass } = desk;
  const pace = pacer(request.signal);
  while (!pass.settlement && (pass.steps <= place.steps || !isLate())) {
    await pace();
    await pass.step().catch((error) => {
      // Its reading has ended for good, and must not be taken for complete.
      desk.pass = undefined;
      throw error;
    });
  }
  return pass;
}

async function settledPage(table: Scannable, differing: DifferingFiles, request: DiffPageRequest) {
  const { schema, kind, limit, place } = request;
  const { settlement, ledger, steps, passed, notices } = await advance(table, differing, request);
  const counts = { ...place.counts };
  const page: DiffPage = { changes: [], counts, isCounted: false, passed, notices };
  if (!settlement) return { ...page, next: { ...place, steps } };

  for (const each of kind ? [kind] : (["added", "removed", "updated"] as const))
    counts[each] += settlement.counts[each];
  page.isCounted = ledger.end === RANKS;
  if (!page.isCounted)
    page.next = { ...FIRST_PLACE, pass: place.pass + 1, rank: ledger.end, counts };
  const taken: PlacedChange[] = [];
  let room = REPLY_BYTES;
  for (const [change, at] of settlement.from(place.at, kind)) {
    if (taken.length === limit || room <= 0) {
      page.next = { ...place, steps, at };
      break;
    }
    taken.push(change);
    room -= change.size;
  }
  const pace = pacer(request.signal);
  const placesOf = (half: "before" | "after") =>
    taken.map((change) => change[half]).filter((at) => at !== undefined);
  const rowBefore = await rowsAt(table, differing.from, schema, placesOf("before"), pace);
  const rowAfter = await rowsAt(table, differing.to, schema, placesOf("after"), pace);
  page.changes = taken.map(({ kind, before, after }) => ({
    kind,
    before: before ? rowBefore(before) : null,
    after: after ? rowAfter(after) : null,
  }));
  return page;
}

/** Some of the changes between two snapshots. It may have none, and still a next. */
export const diffPage = (
  table: Scannable,
  differing: DifferingFiles,
  request: DiffPageRequest,
): Promise<DiffPage> =>
  (isOneSided(differing) ? streamedPage : settledPage)(table, differing, request);
