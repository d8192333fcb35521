import type { RowDiff, TableDetail } from "@bergscope/core/shapes";
import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { request } from "./client.ts";
import { queryClient, tableKey } from "./query.ts";

const SHOWN_CHANGES = 1000;

export type RowDiffQuery = { [Name in "from" | "to" | "key" | "kind" | "where"]?: string } & {
  schema: number;
};

const listedIn = (pages: RowDiff[]) => pages.reduce((sum, { changes }) => sum + changes.length, 0);

/** The pages so far as one, with the last one's counts. */
function merged({ pages }: { pages: RowDiff[] }): RowDiff | undefined {
  const last = pages.at(-1);
  const columns = new Map<number, number>();
  for (const { fieldId, rows } of pages.flatMap((page) => page.changedColumns))
    columns.set(fieldId, (columns.get(fieldId) ?? 0) + rows);
  const notices = new Map(
    pages.flatMap((page) => page.notices).map((each) => [each.message, each]),
  );
  return (
    last && {
      ...last,
      changes: pages.flatMap((page) => page.changes),
      changedColumns: [...columns].map(([fieldId, rows]) => ({ fieldId, rows })),
      notices: [...notices.values()],
    }
  );
}

/** Follows a diff's pages until it has enough to show, the diff ends, or it is cancelled. */
export function useRowDiff(table: TableDetail, query: RowDiffQuery, isWanted = true) {
  const queryKey = tableKey(table, "row diff", query);
  const subject = JSON.stringify(queryKey);
  const [cancelled, setCancelled] = useState<string>();
  const isCancelled = cancelled === subject;
  const read = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) =>
      request("GET /tables/:id/rows/diff", {
        param: table,
        query: { ...query, ...pageParam },
        signal,
      }),
    initialPageParam: { cursor: null as string | null, limit: SHOWN_CHANGES },
    getNextPageParam({ next: cursor }, pages) {
      const limit = SHOWN_CHANGES - listedIn(pages);
      return cursor && limit > 0 ? { cursor, limit } : null;
    },
    select: merged,
    meta: { isHeld: true },
    enabled: isWanted && !isCancelled,
  });
  const { data: diff, error, isFetching, hasNextPage, fetchNextPage } = read;
  const isUnfinished = isWanted && (!diff || hasNextPage);
  const isRunning = isUnfinished && !isCancelled && (!error || isFetching);
  useEffect(() => {
    if (diff && isRunning && !isFetching) fetchNextPage({ cancelRefetch: false });
  }, [diff, isRunning, isFetching, fetchNextPage]);
  return {
    diff,
    error: isFetching ? null : error,
    isRunning,
    isStopped: isUnfinished && isCancelled,
    cancel() {
      setCancelled(subject);
      queryClient.cancelQueries({ queryKey, exact: true });
    },
    resume() {
      setCancelled(undefined);
      if (error) return diff ? fetchNextPage() : read.refetch();
    },
  };
}

export type RowDiffRead = ReturnType<typeof useRowDiff>;
