import type { Change, HiveComparison, HiveRewrites, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "./client.ts";
import { schemaBase, useHeld } from "./follow.ts";
import { queryClient, tableKey, tablePath } from "./query.ts";

/** Pending changes (with none, the table as it is), or the step between two schema ids. */
export type HiveSubject = { changes: Change[] } | { between: { from: number; to: number } };

/** A table with more data files is counted only on request. */
const UNASKED_FILES = 200;

export const hiveQuery = (table: TableDetail, subject: HiveSubject, partitionSchemaId?: number) =>
  queryOptions({
    queryKey: tableKey(table, "hive", subject, partitionSchemaId),
    queryFn: ({ signal }) =>
      request<HiveComparison>(tablePath(table.id, "/hive"), {
        body: { ...subject, partitionSchemaId },
        signal,
      }),
  });

export const useHive = (table: TableDetail, subject: HiveSubject, partitionSchemaId?: number) =>
  useQuery({ ...hiveQuery(table, subject, partitionSchemaId), placeholderData: keepPreviousData });

/** What Hive would have to rewrite. It reads every manifest, so a large table waits to be asked. */
export function useHiveRewrites(latest: TableDetail, subject: HiveSubject) {
  const question = JSON.stringify([schemaBase(latest), subject]);
  const [asked, setAsked] = useState<string>();
  const isHeld = asked === question;
  const [table] = useHeld(latest, isHeld ? question : latest.metadataFile);
  const queryKey = tableKey(table, "hive-rewrites", subject);
  const isLarge = (table.totals.dataFiles ?? Infinity) > UNASKED_FILES;
  const enabled = !isLarge || isHeld;
  const { data, error, refetch } = useQuery({
    queryKey,
    enabled,
    meta: { isHeld },
    queryFn: ({ signal }) =>
      request<HiveRewrites>(tablePath(table.id, "/hive/rewrites"), { body: subject, signal }),
  });
  const isWaiting = isLarge && !data && !error;
  return {
    data,
    error,
    retry: refetch,
    needsAsking: isWaiting && !enabled,
    canCancel: isWaiting && enabled,
    ask: () => setAsked(question),
    cancel() {
      setAsked(undefined);
      queryClient.cancelQueries({ queryKey });
    },
  };
}

export type RewritesRead = ReturnType<typeof useHiveRewrites>;
