import { mayReadEveryFile } from "@bergscope/core/pure";
import type { Change, Dialect, Preview, SqlDialect, TableDetail } from "@bergscope/core/shapes";
import { CancelledError, queryOptions, useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { withProgress } from "./long-reads.ts";
import { queryClient, tableKey } from "./query.ts";

export interface SampleSize {
  files: number;
  rowsPerFile: number;
}

/** Few enough that the files of several eras fit on screen together. */
export const FEW_ROWS: SampleSize = { files: 3, rowsPerFile: 2 };
export const MORE_ROWS: SampleSize = { files: 8, rowsPerFile: 25 };

/** Each keystroke makes another of these, so they are not kept for long. */
const KEPT_MS = 20_000;

/** SQL, which is Spark's unless it says otherwise. */
export interface SqlText {
  sql: string;
  sqlDialect?: SqlDialect;
}

export type ChangeBody = SqlText | { changes: Change[]; sqlDialect?: SqlDialect };

/** A wrong guess at the SQL only shows or withholds the progress. */
const mayBeSlow = (edit: ChangeBody) =>
  "sql" in edit
    ? /\bset\s+not\s+null\b|\bcall\s|rollback_to|current-snapshot-id/i.test(edit.sql)
    : edit.changes.some(mayReadEveryFile);

function preview(table: TableDetail, edit: ChangeBody, sample: SampleSize, signal?: AbortSignal) {
  const send = (signal?: AbortSignal) =>
    request("POST /tables/:id/preview", {
      param: table,
      json: { ...edit, sample, base: table.base },
      signal,
    });
  return mayBeSlow(edit) ? withProgress(table, "verdict", send, signal) : send(signal);
}

/** Unlike the route's, a refused preview has an `after`: that of the changes that were accepted. */
export const previewQuery = (
  table: TableDetail,
  { sql, sqlDialect = "spark" }: SqlText,
  sample: SampleSize,
) =>
  queryOptions({
    queryKey: tableKey(table, "preview", sql, sqlDialect, sample),
    async queryFn({ signal }): Promise<Preview> {
      const whole = await preview(table, { sql, sqlDialect }, sample, signal);
      if (whole.after) return whole;
      const changes = whole.steps.flatMap(({ change, verdict }) =>
        change && verdict !== "refused" ? [change] : [],
      );
      if (!changes.length) return { ...whole, after: whole.before };
      const rest = await preview(table, { changes }, sample, signal);
      return rest.base === whole.base ? { ...whole, after: rest.after } : whole;
    },
    gcTime: KEPT_MS,
  });

/** A view that moves on to other SQL cancels the query, although this caller still waits for it. */
export const fetchPreview = (...of: Parameters<typeof previewQuery>): Promise<Preview> =>
  queryClient
    .fetchQuery(previewQuery(...of))
    .catch((error) =>
      error instanceof CancelledError ? fetchPreview(...of) : Promise.reject(error),
    );

/** For the verdicts and the SQL of changes. */
export const judgeChanges = (table: TableDetail, changes: Change[], sqlDialect?: SqlDialect) =>
  preview(table, { changes, sqlDialect }, { ...FEW_ROWS, files: 0 });

export const fetchScript = (table: TableDetail, { sql, sqlDialect }: SqlText, dialect: Dialect) =>
  request("POST /tables/:id/script", { param: table, json: { sql, sqlDialect, dialect } });

export const useScript = (table: TableDetail, text: SqlText, dialect: Dialect) =>
  useQuery({
    queryKey: tableKey(table, "script", text.sql, text.sqlDialect, dialect),
    queryFn: () => fetchScript(table, text, dialect),
    gcTime: KEPT_MS,
  });

export const useConversionScript = (
  table: TableDetail,
  json: { fieldId: number; type: string; dialect: SqlDialect },
) =>
  useQuery({
    queryKey: tableKey(table, "conversion", json),
    queryFn: () => request("POST /tables/:id/conversion-script", { param: table, json }),
    gcTime: KEPT_MS,
  });
