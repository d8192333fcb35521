import type { ColumnCommits, TableDetail } from "@bergscope/core/shapes";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { request } from "./client.ts";
import { queryClient, tableKey } from "./query.ts";

/** The first page is small, so that the newest commits show at once. */
const [FIRST_PAGE, PAGE] = [200, 1000];

const oldestFirst = ({ pages }: { pages: ColumnCommits[] }) =>
  pages[0] && { ...pages[0], commits: pages.flatMap(({ commits }) => commits).reverse() };

/** A field in each commit's files. Pages are read from the newest back, until one reaches `sinceMs`. */
export function useColumnCommits(table: TableDetail, fieldId: number, sinceMs: number) {
  const [isStopped, setStopped] = useState(false);
  const queryKey = tableKey(table, "columns", fieldId, "commits");
  const { data, error, hasNextPage, isFetching, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam: cursor, signal }) =>
      request("GET /tables/:id/columns/:fieldId/commits", {
        param: { id: table.id, fieldId },
        query: { cursor, order: "newest", limit: cursor ? PAGE : FIRST_PAGE },
        signal,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    select: oldestFirst,
  });
  const isShort = hasNextPage && (data?.commits[0]?.timestampMs ?? 0) >= sinceMs;
  const goesOn = isShort && !isStopped && !error;
  // A quick page can arrive with no render in which it was being fetched.
  const read = data?.commits.length;
  useEffect(() => {
    if (read && goesOn && !isFetching) fetchNextPage();
  }, [read, goesOn, isFetching, fetchNextPage]);
  return {
    data,
    error,
    retry: refetch,
    /** Whether commits since `sinceMs` are still unread. */
    isShort,
    isStopped,
    resume: () => setStopped(false),
    stop() {
      setStopped(true);
      queryClient.cancelQueries({ queryKey });
    },
  };
}

export type CommitsRead = ReturnType<typeof useColumnCommits>;

/** With one schema, no writer can be behind. */
export const useWriters = (table: TableDetail) =>
  useQuery({
    queryKey: tableKey(table, "columns", "writers"),
    enabled: table.schemaIds.length > 1,
    queryFn: async ({ signal }) =>
      (await request("GET /tables/:id/writers", { param: table, signal })).writers,
  });
