import type { Change, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "./client.ts";
import { schemaBase, useHeld } from "./follow.ts";
import { withProgress } from "./long-reads.ts";
import { tableKey } from "./query.ts";

/** Pending changes (with none, the table as it is), or the steps between two schema ids. */
export type HiveSubject =
  { changes: Change[] } | { between: { from: number; to: number; fromMs?: number; toMs?: number } };

/** A table with more data files is counted only on request. */
const UNASKED_FILES = 200;

export const useHive = (table: TableDetail, subject: HiveSubject, partitionSchemaId?: number) =>
  useQuery({
    queryKey: tableKey(table, "hive", subject, partitionSchemaId),
    queryFn: ({ signal }) =>
      request("POST /tables/:id/hive", {
        param: table,
        json: { ...subject, partitionSchemaId },
        signal,
      }),
    placeholderData: keepPreviousData,
  });

/** What Hive would have to rewrite. It reads every manifest, so a large table waits to be asked. */
export function useHiveRewrites(latest: TableDetail, subject: HiveSubject) {
  const question = JSON.stringify([schemaBase(latest), subject]);
  const [asked, setAsked] = useState<string>();
  const isHeld = asked === question;
  const [table] = useHeld(latest, isHeld ? question : latest.metadataFile);
  const isLarge = (table.totals.dataFiles ?? Infinity) > UNASKED_FILES;
  const enabled = !isLarge || isHeld;
  const { data, error, refetch } = useQuery({
    queryKey: tableKey(table, "hive-rewrites", subject),
    enabled,
    meta: { isHeld },
    queryFn: ({ signal }) =>
      withProgress(
        table,
        "rewrites",
        (signal) =>
          request("POST /tables/:id/hive/rewrites", { param: table, json: subject, signal }),
        signal,
      ),
  });
  return {
    data,
    error,
    retry: refetch,
    needsAsking: !enabled && !data && !error,
    ask: () => setAsked(question),
  };
}

export type RewritesRead = ReturnType<typeof useHiveRewrites>;
