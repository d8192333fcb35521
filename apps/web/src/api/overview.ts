import type { Overview, TableDetail } from "@bergscope/core/shapes";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "./client.ts";
import type { Progress } from "./columns.ts";
import { queryClient, tableKey } from "./query.ts";

/** A larger table is counted only on request. */
const UNASKED = { manifests: 1000, dataFiles: 200_000 };
/** In manifests. Those of a large table may each take a while. */
const FIRST_STEP = { usual: 25, large: 8 };
/** A step that takes less is followed by one twice as long. */
const QUICK_MS = 200;

const read = (table: TableDetail, manifestLimit: number, signal: AbortSignal) =>
  request("GET /tables/:id/overview", { param: table, query: { manifestLimit }, signal });

/** Goes some manifests further with each request. The server keeps what it has read. */
async function readInSteps(
  table: TableDetail,
  firstStep: number,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Overview> {
  for (let [limit, step] = [firstStep, firstStep]; ; limit += step) {
    const start = performance.now();
    const part = await read(table, limit, signal);
    if (part.manifests.read === part.manifests.total) return part;
    onProgress(part.manifests);
    if (performance.now() - start < QUICK_MS) step *= 2;
  }
}

/** First all that needs no manifest, and then the count of the files, which can be cancelled. */
export function useOverview(table: TableDetail) {
  const [wish, setWish] = useState<"count" | "stop">();
  const [progress, setProgress] = useState<Progress>();
  const first = useQuery({
    queryKey: tableKey(table, "overview", "first"),
    queryFn: ({ signal }) => read(table, 0, signal),
  });
  const total = first.data?.manifests.total ?? 0;
  const isLarge = total > UNASKED.manifests || (table.totals.dataFiles ?? 0) > UNASKED.dataFiles;
  const isWanted = wish ? wish === "count" : !isLarge;
  const whole = useQuery({
    queryKey: tableKey(table, "overview", "whole"),
    enabled: total > 0 && isWanted,
    queryFn: ({ signal }) =>
      readInSteps(table, FIRST_STEP[isLarge ? "large" : "usual"], signal, setProgress),
  });
  const isWaiting = total > 0 && !whole.data && !whole.error;
  return {
    data: whole.data ?? first.data,
    error: first.error ?? whole.error,
    retry: () => queryClient.invalidateQueries({ queryKey: tableKey(table, "overview") }),
    needsAsking: isWaiting && !isWanted,
    progress: isWaiting && isWanted ? (progress ?? { read: 0, total }) : undefined,
    ask: () => setWish("count"),
    cancel() {
      setWish("stop");
      // The count of a newer version may be under way too.
      queryClient.cancelQueries({
        queryKey: ["table", table.id],
        predicate: ({ queryKey }) => queryKey.slice(-2).join() === "overview,whole",
      });
    },
  };
}

export type OverviewRead = ReturnType<typeof useOverview>;

export const useFilesBySize = (
  table: TableDetail,
  range: { minBytes: number; maxBytes: number | null },
) =>
  useInfiniteQuery({
    queryKey: tableKey(table, "overview", "files", range),
    queryFn: ({ pageParam: cursor, signal }) =>
      request("GET /tables/:id/overview/files", {
        param: table,
        query: { ...range, cursor },
        signal,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
  });
