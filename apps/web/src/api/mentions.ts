import type { TableDetail } from "@bergscope/core/shapes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { queryClient, tableKey } from "./query.ts";

/** Unlike a table's files, its readers change without a commit. */
const STALE_MS = 30_000;

export function useMentions(table: TableDetail, fieldId: number) {
  const read = (fresh: "true" | undefined, signal?: AbortSignal) =>
    request("GET /tables/:id/columns/:fieldId/mentions", {
      param: { id: table.id, fieldId },
      query: { fresh },
      signal,
    });
  const { data, error } = useQuery({
    queryKey: tableKey(table, "mentions", fieldId),
    queryFn: ({ signal }) => read(undefined, signal),
    staleTime: STALE_MS,
  });
  const again = useMutation({
    mutationFn: () => read("true"),
    onSettled: () => queryClient.invalidateQueries({ queryKey: tableKey(table, "mentions") }),
  });
  return { data, error, isSearching: again.isPending, searchAgain: () => again.mutate() };
}
