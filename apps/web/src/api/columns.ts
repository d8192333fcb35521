import type { Census, FileScope, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "./client.ts";
import { schemaBase, useHeld } from "./follow.ts";
import { queryClient, tableKey } from "./query.ts";

/** A larger table is counted only on request. */
const UNASKED = { manifests: 200, dataFiles: 20_000 };
const STEPS = 40;
const MIN_STEP = 25;

export type Progress = Census["manifests"];

const count = (table: TableDetail, manifestLimit: number, signal: AbortSignal) =>
  request("GET /tables/:id/columns", { param: table, query: { manifestLimit }, signal });

/** Takes the census a few manifests further with each request. The server keeps what it has read. */
export async function stepCensus(
  table: TableDetail,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Census> {
  for (let limit = 0; ; ) {
    const part = await count(table, limit, signal);
    const { read, total } = part.manifests;
    onProgress(part.manifests);
    if (read === total) return part;
    limit += Math.max(MIN_STEP, Math.ceil(total / STEPS));
  }
}

/** The column census. It is read in steps, so that it can show progress and be cancelled. */
export function useCensus(latest: TableDetail) {
  const [isAsked, setAsked] = useState(false);
  // A count that had to be asked for is not begun again for each append.
  const [table] = useHeld(latest, isAsked ? schemaBase(latest) : latest.metadataFile);
  const [read, setRead] = useState(0);

  const size = useQuery({
    queryKey: tableKey(table, "columns", "manifests"),
    queryFn: async ({ signal }) => (await count(table, 0, signal)).manifests.total,
  });
  const total = size.data ?? 0;
  const isLarge = total > UNASKED.manifests || (table.totals.dataFiles ?? 0) > UNASKED.dataFiles;
  const queryKey = tableKey(table, "columns", "census");
  const census = useQuery({
    queryKey,
    meta: { isHeld: isAsked },
    enabled: size.isSuccess && (isAsked || !isLarge),
    queryFn: ({ signal }) =>
      isLarge
        ? stepCensus(table, signal, (part) => setRead(part.read))
        : count(table, total, signal),
  });

  const error = size.error ?? census.error;
  const isWaiting = isLarge && !census.data && !error;
  return {
    data: census.data,
    error,
    // A manifest that has come back also changes the lists of files.
    retry: () => queryClient.invalidateQueries({ queryKey: tableKey(table, "columns") }),
    needsAsking: isWaiting && !isAsked,
    progress: isWaiting && isAsked ? { read, total } : undefined,
    ask: () => setAsked(true),
    cancel() {
      setAsked(false);
      queryClient.cancelQueries({ queryKey });
    },
  };
}

export type CensusRead = ReturnType<typeof useCensus>;

interface FilesQuery {
  scope: FileScope;
  limit: number;
}

const columnFiles = (table: TableDetail, fieldId: number, query: FilesQuery) =>
  queryOptions({
    queryKey: tableKey(table, "columns", fieldId, query),
    queryFn: ({ signal }) =>
      request("GET /tables/:id/columns/:fieldId/files", {
        param: { id: table.id, fieldId },
        query: { ...query },
        signal,
      }),
  });

export const useColumnFiles = (table: TableDetail, fieldId: number, query: FilesQuery) =>
  useQuery({ ...columnFiles(table, fieldId, query), placeholderData: keepPreviousData });

/** Reads the paths on request, one to a line. */
export const useColumnPaths = (table: TableDetail, fieldId: number) =>
  useMutation({
    async mutationFn(query: FilesQuery) {
      const { files } = await queryClient.fetchQuery(columnFiles(table, fieldId, query));
      return files.map(({ path }) => path).join("\n");
    },
  });
