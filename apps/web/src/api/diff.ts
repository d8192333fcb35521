import type { Dialect, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

export const useDiff = (table: TableDetail, from: number, to: number) =>
  useQuery({
    queryKey: tableKey(table, "diff", from, to),
    queryFn: ({ signal }) =>
      request("GET /tables/:id/diff", { param: table, query: { from, to }, signal }),
    select: (reply) => reply.differences,
  });

export const SQL_DIALECTS = [
  { id: "spark", text: "Spark SQL" },
  { id: "trino", text: "Trino" },
  { id: "flink", text: "Flink" },
] as const;

export const DIALECTS = [...SQL_DIALECTS, { id: "pyiceberg", text: "PyIceberg" }] as const;

export const useDiffScript = (table: TableDetail, from: number, to: number, dialect: Dialect) =>
  useQuery({
    queryKey: tableKey(table, "diff", from, to, dialect),
    queryFn: ({ signal }) =>
      request("GET /tables/:id/diff/script", {
        param: table,
        query: { from, to, dialect },
        signal,
      }),
    placeholderData: keepPreviousData,
  });
