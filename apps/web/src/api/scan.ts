import type { RowCount, TableDetail } from "@bergscope/core/shapes";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

/** As many as a page lists, so that those that are kept are the first with no gap. */
const LISTED_FILES = 100;

export interface ScanQuery {
  snapshot: string | null | undefined;
  schema: number | undefined;
  where: string | undefined;
}

/** With how long the pages took to come. */
export type Counted = RowCount & { ms: number };

/** The pages of a count as one. */
export function sumCounts(pages: Counted[]): Counted | undefined {
  const last = pages.at(-1);
  if (!last) return undefined;
  const sum = (of: (page: Counted) => number) => pages.reduce((all, page) => all + of(page), 0);
  const files = new Map<string, RowCount["files"][number]>();
  for (const { path, format, count, rowGroups } of pages.flatMap((page) => page.files)) {
    const begun = files.get(path);
    if (begun || files.size < LISTED_FILES)
      files.set(path, {
        path,
        format,
        count: (begun?.count ?? 0) + count,
        rowGroups: [...(begun?.rowGroups ?? []), ...rowGroups],
      });
  }
  const unreadable = pages.flatMap((page) => page.unreadable);
  return {
    ...last,
    count: sum((page) => page.count),
    examined: sum((page) => page.examined),
    filesDone: sum((page) => page.filesDone),
    ms: sum((page) => page.ms),
    rowGroups: {
      total: sum((page) => page.rowGroups.total),
      matched: sum((page) => page.rowGroups.matched),
    },
    stripes: sum((page) => page.stripes),
    files: [...files.values()],
    unreadable: [...new Map(unreadable.map((each) => [each.message, each])).values()],
  };
}

const selectSum = ({ pages }: { pages: Counted[] }) => sumCounts(pages);

/** What planning keeps and skips. */
export const useScan = (table: TableDetail, query: ScanQuery, enabled: boolean) =>
  useQuery({
    queryKey: tableKey(table, "scan", query),
    queryFn: ({ signal }) =>
      request("GET /tables/:id/scan", { param: table, query: { ...query }, signal }),
    enabled,
    meta: { isHeld: true },
  });

/** Counts the matching rows, page after page for as long as it is enabled. */
export function useRowCount(table: TableDetail, query: ScanQuery, enabled: boolean) {
  const count = useInfiniteQuery({
    queryKey: tableKey(table, "count", query),
    async queryFn({ pageParam: cursor, signal }): Promise<Counted> {
      const start = performance.now();
      const page = await request("GET /tables/:id/rows/count", {
        param: table,
        query: { ...query, cursor, unreadable: "report" },
        signal,
      });
      return { ...page, ms: performance.now() - start };
    },
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    select: selectSum,
    enabled,
    meta: { isHeld: true },
  });
  const { fetchNextPage } = count;
  const due = enabled && !count.isFetching && !count.error && count.data?.next;
  useEffect(() => {
    if (due) fetchNextPage({ cancelRefetch: false });
  }, [due, fetchNextPage]);
  return count;
}
