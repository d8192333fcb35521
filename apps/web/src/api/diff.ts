import type { Dialect, Difference, Script, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey, tablePath } from "./query.ts";

export const useDiff = (table: TableDetail, from: number, to: number) =>
  useQuery({
    queryKey: tableKey(table, "diff", from, to),
    queryFn: ({ signal }) =>
      request<{ differences: Difference[] }>(tablePath(table.id, "/diff"), {
        query: { from, to },
        signal,
      }),
    select: (reply) => reply.differences,
  });

export const DIALECTS = [
  { id: "spark", text: "Spark SQL" },
  { id: "trino", text: "Trino" },
  { id: "pyiceberg", text: "PyIceberg" },
] as const;

export const useDiffScript = (table: TableDetail, from: number, to: number, dialect: Dialect) =>
  useQuery({
    queryKey: tableKey(table, "diff", from, to, dialect),
    queryFn: ({ signal }) =>
      request<Script>(tablePath(table.id, "/diff/script"), {
        query: { from, to, dialect },
        signal,
      }),
    placeholderData: keepPreviousData,
  });
