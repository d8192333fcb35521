import type { TableDetail, TableEntry, TableList } from "@bergscope/core/shapes";
import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { request } from "./client.ts";
import { queryClient, tablePath } from "./query.ts";

const LIST_KEY = ["tables"];
const detailKey = (id: string) => ["table", id, "detail"];

/** The lessons rebuild the sandbox tables under this namespace at will. */
export const LESSON_NAMESPACE = "_lessons";

export const isLessonTable = ({ source, namespace }: TableEntry) =>
  source === "sandbox" && namespace[0] === LESSON_NAMESPACE;

/** Every table but the lessons'. `tables` grows as pages arrive, until `isComplete`. */
export function useTableList() {
  const { data, error, hasNextPage, isFetching, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: LIST_KEY,
    queryFn: ({ pageParam: cursor, signal }) =>
      request<TableList>("/tables", { query: { cursor }, signal }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
  });
  useEffect(() => {
    if (data && hasNextPage && !isFetching && !error) fetchNextPage({ cancelRefetch: false });
  }, [data, hasNextPage, isFetching, error, fetchNextPage]);
  const tables = useMemo(
    () => data?.pages.flatMap((page) => page.tables).filter((table) => !isLessonTable(table)),
    [data],
  );
  return { tables, isComplete: Boolean(data) && !hasNextPage, error, refetch };
}

export const fetchTableDetail = (id: string, signal?: AbortSignal) =>
  request<TableDetail>(tablePath(id), { signal });

/** Asked again when the window regains focus, since someone else may have committed. */
export const useTableDetail = (id: string) =>
  useQuery({
    queryKey: detailKey(id),
    queryFn: ({ signal }) => fetchTableDetail(id, signal),
    staleTime: 0,
  });

/** Call with the table that a commit returns: every view moves to the new version. */
export const setTableDetail = (table: TableDetail) =>
  queryClient.setQueryData(detailKey(table.id), table);

export const refreshTableDetail = (id: string) =>
  queryClient.invalidateQueries({ queryKey: detailKey(id) });

export const refreshTableList = () => queryClient.invalidateQueries({ queryKey: LIST_KEY });

export const useOpenSource = () =>
  useMutation({
    mutationFn: (location: string) => request<TableList>("/sources", { body: { location } }),
    onSuccess: refreshTableList,
  });
