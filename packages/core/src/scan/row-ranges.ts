import type { Key } from "../expressions/intervals.ts";
import { keysOf } from "../expressions/intervals.ts";
import {
  ALWAYS,
  cellTest,
  keyOf,
  keyReader,
  type Predicate,
  type Term,
  termsOf,
} from "../expressions/predicate.ts";
import {
  type Exclusion,
  exclusionTest,
  isFloating,
  mayMatch,
  type Summary,
  summaryOfValue,
} from "../expressions/prune.ts";
import type { RowGroupIndex, StoredField, StoredStatistics } from "../formats/stored.ts";
import { decoding } from "../problems/problem.ts";
import { conversion } from "../schema/conversion.ts";
import { isPromotion } from "../schema/types.ts";
import type { Value } from "../schema/values.ts";
import { ancestryOf } from "../schema/walk.ts";
import type { FileScan } from "./file-scan.ts";

/** Rows by their positions in the file, from `start` up to `end`. */
export interface RowRange {
  start: number;
  end: number;
}

export interface GroupCause {
  term: Term;
  /** With `constant`, the file does not store the column, and all its rows read one value. */
  by: "statistics" | "bloom-filter" | "page-index" | "row-index" | "constant";
  summary?: Summary;
}

/** A row group with the rows that may match. If there are none, `cause` says why. */
export interface PrunedGroup extends RowRange {
  ranges: RowRange[];
  cause?: Exclusion<GroupCause>;
}

/** Where a term's values are stored. */
interface StoredColumn {
  path: number[];
  type: string;
}

const isText = (type: string) => type === "string" || type === "binary";

function storedColumn({ columns, origins }: FileScan, { field }: Term): StoredColumn | undefined {
  if (!field || origins[field.field.id]?.kind === "partition") return undefined;
  const path: number[] = [];
  let stored: Pick<StoredField, "type" | "children"> | undefined = {
    type: "struct",
    children: columns,
  };
  for (const { field: own } of ancestryOf(field).reverse()) {
    const siblings: StoredField[] = stored?.children ?? [];
    path.push(siblings.findLastIndex(({ id }) => id === own.id));
    stored = siblings[path.at(-1) ?? -1];
  }
  return stored && { path, type: stored.type };
}

function summaryOf(
  term: Term,
  column: StoredColumn,
  { count, nulls, lower, upper }: StoredStatistics,
): Summary {
  const convert = isText(column.type)
    ? isText(term.type) && ((bytes: Value) => bytes)
    : conversion(column.type, term.type);
  function keyIn(bound: Value | undefined): Key | undefined {
    const value = bound !== undefined && convert ? convert(bound) : undefined;
    return value === undefined || value === null ? undefined : keyOf(value);
  }
  const mayHoldOthers = nulls !== count || lower !== undefined;
  return {
    mayHoldNull: nulls !== 0,
    mayHoldNan: mayHoldOthers && isFloating(term.type),
    mayHoldOthers,
    lower: keyIn(lower),
    upper: keyIn(upper),
  };
}

/** The values that a term asks for, if they are few and are stored just as they are read. */
function valuesSought(
  { type, acceptsNull, intervals }: Term,
  column: StoredColumn,
): Key[] | undefined {
  const isAsStored =
    column.type === type || (column.type !== "date" && isPromotion(column.type, type));
  return isAsStored && !acceptsNull && type !== "boolean" ? keysOf(intervals) : undefined;
}

/** The rows that lie in at least `least` of the lists, none of which overlaps itself. */
function covered(lists: RowRange[][], least: number): RowRange[] {
  const edges = lists.flat().flatMap(
    ({ start, end }) =>
      [
        [start, 1],
        [end, -1],
      ] as const,
  );
  const ranges: RowRange[] = [];
  let [depth, start] = [0, 0];
  for (const [position, step] of edges.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    depth += step;
    if (step > 0 && depth === least) start = position;
    else if (step < 0 && depth === least - 1 && position > start)
      ranges.push({ start, end: position });
  }
  return ranges;
}

/** Prunes the row groups and pages of a file that was opened with a filter's columns. */
export async function groupPruner(scan: FileScan, predicate: Predicate) {
  const terms = termsOf(predicate);
  const index: GroupCause["by"] = scan.format === "orc" ? "row-index" : "page-index";
  const stored = new Map(terms.map((term) => [term, storedColumn(scan, term)]));
  const [row] = terms.length && !scan.columnsRead.length ? await scan.read(0, 1) : [];

  async function prune(group: RowGroupIndex): Promise<PrunedGroup> {
    const whole = { start: group.start, end: group.start + group.count };
    const causes = new Map<Term, GroupCause>();
    const excluded = () => exclusionTest(predicate, (term) => () => causes.get(term))(group);
    const pages = new Map<Term, RowRange[]>();
    /** What costs reads is tried only while the group is not ruled out. */
    const steps: ((term: Term, column: StoredColumn) => Promise<GroupCause | undefined>)[] = [
      async (term, column) => {
        const statistics = group.statistics(column.path);
        const summary = statistics && summaryOf(term, column, statistics);
        return summary && !mayMatch(term, summary)
          ? { term, by: "statistics", summary }
          : undefined;
      },
      async (term, column) => {
        const values = valuesSought(term, column);
        return values && !(await group.mayHold(column.path, values))
          ? { term, by: "bloom-filter" }
          : undefined;
      },
      async (term, column) => {
        const kept = (await group.pages(column.path, valuesSought(term, column)))?.filter((page) =>
          mayMatch(term, summaryOf(term, column, page)),
        );
        if (kept)
          pages.set(
            term,
            covered([kept.map(({ start, count }) => ({ start, end: start + count }))], 1),
          );
        return kept?.length === 0 ? { term, by: index } : undefined;
      },
    ];
    for (const term of row ? terms : []) {
      const cell = term.cellOf(row ?? []);
      const summary =
        term.field && summaryOfValue(cell === null ? null : keyReader(term.type)(cell));
      if (!cellTest(term)(cell)) causes.set(term, { term, by: "constant", summary });
    }
    for (const step of steps) {
      if (excluded()) break;
      await Promise.all(
        terms.map(async (term) => {
          const column = stored.get(term);
          const cause = column && !causes.has(term) && (await step(term, column));
          if (cause) causes.set(term, cause);
        }),
      );
    }
    function rangesOf(part: Predicate): RowRange[] {
      if (part.kind === "opaque") return [whole];
      if (part.kind === "term") return causes.has(part) ? [] : (pages.get(part) ?? [whole]);
      const lists = part.operands.map(rangesOf);
      return part.kind === "and"
        ? covered([[whole], ...lists], lists.length + 1)
        : covered(lists, 1);
    }
    const ranges = rangesOf(predicate);
    const [term] = pages.keys();
    const cause = ranges.length ? undefined : (excluded() ?? (term && { term, by: index }));
    return { ...whole, ranges, cause };
  }

  const unindexed: RowGroupIndex = {
    start: 0,
    count: scan.rowCount,
    statistics: () => undefined,
    mayHold: async () => true,
    pages: async () => undefined,
  };
  const groups = (predicate === ALWAYS ? undefined : await scan.rowGroups()) ?? [unindexed];
  /** The row groups that have rows from this position on. Each is pruned only when its turn comes. */
  return async function* (position: number): AsyncGenerator<PrunedGroup> {
    for (const group of groups)
      if (group.start + group.count > position && group.count)
        yield await decoding(scan.file, () => prune(group));
  };
}
