import { isLessonTable } from "@bergscope/core/pure";
import type { TableDetail } from "@bergscope/core/shapes";
import { skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { IS_STATIC } from "../host/kind.ts";
import { request } from "./client.ts";
import { INVENTORY_KEY, queryClient } from "./query.ts";

const LIST_KEY = ["tables"];
/** An older listing is read again when it is next needed, or when the user returns to the tab. */
export const LISTING_FRESH_MS = 60_000;
const detailKey = (id: string) => ["table", id, "detail"];

/**
 * Every table but the lessons', with or without those of REST catalogs. `tables` grows as pages
 * arrive, until `isComplete`.
 */
export function useTableList(catalogs: "list" | "skip" = "skip", enabled = true) {
  const { data, error, hasNextPage, isFetching, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: [...LIST_KEY, catalogs],
    enabled,
    staleTime: LISTING_FRESH_MS,
    queryFn: ({ pageParam: cursor, signal }) =>
      request("GET /tables", { query: { cursor, catalogs }, signal }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
  });
  useEffect(() => {
    if (enabled && data && hasNextPage && !isFetching && !error)
      fetchNextPage({ cancelRefetch: false });
  }, [enabled, data, hasNextPage, isFetching, error, fetchNextPage]);
  const tables = useMemo(
    () => data?.pages.flatMap((page) => page.tables).filter((table) => !isLessonTable(table)),
    [data],
  );
  const problems = data?.pages.flatMap((page) => page.problems) ?? [];
  return { tables, problems, isComplete: Boolean(data) && !hasNextPage, error, refetch };
}

/** The open tables that a name, written as in SQL, fits best. */
export const useLookup = (name: string | undefined) =>
  useQuery({
    queryKey: ["lookup", name],
    queryFn: name ? ({ signal }) => request("GET /lookup", { query: { name }, signal }) : skipToken,
    gcTime: 0,
  });

export const fetchTableDetail = (id: string, signal?: AbortSignal) =>
  request("GET /tables/:id", { param: { id }, query: {}, signal });

const detailQuery = (id: string) => ({
  queryKey: detailKey(id),
  queryFn: ({ signal }: { signal: AbortSignal }) => fetchTableDetail(id, signal),
  staleTime: 0,
  // With a server, `useFollowing` looks out for other writers.
  refetchOnWindowFocus: IS_STATIC,
  refetchOnReconnect: false,
});

export const useTableDetail = (id: string) => useQuery(detailQuery(id));

/** The table once its page has loaded it. This asks for nothing. */
export const useLoadedTable = (id = "") => useQuery({ ...detailQuery(id), enabled: false }).data;

export const cachedTableDetail = (id: string) =>
  queryClient.getQueryData<TableDetail>(detailKey(id));

/** Call with the table that a commit returns: every view moves to the new version. */
export const setTableDetail = (table: TableDetail) =>
  queryClient.setQueryData(detailKey(table.id), table);

export const refreshTableDetail = (id: string) =>
  queryClient.invalidateQueries({ queryKey: detailKey(id) });

/** Has the server forget what it read of a table. A failure shows in the reads that follow. */
export const forgetServerReads = (id: string) =>
  request("GET /tables/:id", { param: { id }, query: { fresh: "true" } }).catch(() => {});

/** Reads a table again from its storage, with all that is shown of it. */
export async function refreshTable(id: string): Promise<void> {
  await forgetServerReads(id);
  await queryClient.invalidateQueries({ queryKey: ["table", id] });
}

/** Does not wait for a search through catalogs, which may take long. */
export function refreshTableList() {
  queryClient.invalidateQueries({ queryKey: INVENTORY_KEY });
  queryClient.invalidateQueries({ queryKey: [...LIST_KEY, "list"] });
  return queryClient.invalidateQueries({ queryKey: [...LIST_KEY, "skip"] });
}
