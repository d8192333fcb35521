import type { HolderKind, TableDetail } from "@bergscope/core/shapes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "./client.ts";
import { schemaBase, useHeld } from "./follow.ts";
import { queryClient, tableKey } from "./query.ts";

/** A larger table is searched only on request. */
const UNASKED_FILES = 20_000;
const PROGRESS_EVERY_MS = 400;

/** The plan that erases a dropped field. It stays as it is while its steps are run elsewhere. */
export function useErasure(latest: TableDetail, fieldId: number) {
  const [table, catchUp] = useHeld(latest, schemaBase(latest));
  const [isAsked, setAsked] = useState((table.totals.dataFiles ?? 0) <= UNASKED_FILES);
  const [open, setOpen] = useState<number>();
  const param = { id: table.id, fieldId };
  const plan = (query: { limit?: number }, signal?: AbortSignal) =>
    request("GET /tables/:id/columns/:fieldId/erasure", {
      param,
      query: { ...query, open },
      signal,
    });

  const queryKey = tableKey(table, "erasure", fieldId, open);
  const { data, error, refetch, isFetching } = useQuery({
    queryKey,
    meta: { isHeld: true },
    enabled: isAsked,
    queryFn: ({ signal }) => plan({}, signal),
  });
  const progress = useQuery({
    queryKey: [...queryKey, "progress"],
    meta: { isHeld: true },
    enabled: isFetching,
    // A plan that comes before the first interval ends is never asked after.
    initialData: { progress: null },
    refetchInterval: PROGRESS_EVERY_MS,
    queryFn: ({ signal }) =>
      request("GET /tables/:id/columns/:fieldId/erasure/progress", { param, signal }),
  });
  const paths = useMutation({
    async mutationFn(kind: HolderKind) {
      const { holders } = await plan({ limit: Number.MAX_SAFE_INTEGER });
      const files = holders.find((each) => each.kind === kind)?.files ?? [];
      return files.map(({ path }) => path).join("\n");
    },
  });

  return {
    table,
    data,
    error,
    isFetching,
    progress: progress.data.progress,
    paths,
    isBehind: table.metadataFile !== latest.metadataFile,
    catchUp,
    retry: refetch,
    ask: () => setAsked(true),
    openAll: () => setOpen(Number.MAX_SAFE_INTEGER),
    cancel() {
      queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData([...queryKey, "progress"], { progress: null });
      if (open === undefined) setAsked(false);
      setOpen(undefined);
    },
  };
}

export type ErasureRead = ReturnType<typeof useErasure>;
