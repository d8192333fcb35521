import type { Change, Dialect, Preview, Script, TableDetail } from "@bergscope/core/shapes";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey, tablePath } from "./query.ts";

export interface SampleSize {
  files: number;
  rowsPerFile: number;
}

/** Each keystroke makes another of these, so they are not kept for long. */
const KEPT_MS = 20_000;

export const previewQuery = (table: TableDetail, sql: string, sample: SampleSize) =>
  queryOptions({
    queryKey: tableKey(table, "preview", sql, sample),
    queryFn: () => request<Preview>(tablePath(table.id, "/preview"), { body: { sql, sample } }),
    gcTime: KEPT_MS,
  });

/** For the verdicts and the SQL of changes, with as few rows as can be asked for. */
export const judgeChanges = (table: TableDetail, changes: Change[]) =>
  request<Preview>(tablePath(table.id, "/preview"), {
    body: { changes, sample: { files: 1, rowsPerFile: 1 } },
  });

export const commitChanges = (table: TableDetail, edit: { sql: string } | { changes: Change[] }) =>
  request<TableDetail>(tablePath(table.id, "/commits"), { body: { base: table.base, ...edit } });

export const useScript = (table: TableDetail, sql: string, dialect: Dialect) =>
  useQuery({
    queryKey: tableKey(table, "script", sql, dialect),
    queryFn: () => request<Script>(tablePath(table.id, "/script"), { body: { sql, dialect } }),
    gcTime: KEPT_MS,
  });
