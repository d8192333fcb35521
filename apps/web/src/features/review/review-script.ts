import type { SqlDialect } from "@bergscope/core/shapes";
import { isSqlDialect } from "../../sql-editor/dialect.ts";

/** What is reviewed, kept and linked. */
export interface ReviewScript {
  sql: string;
  sqlDialect: SqlDialect;
  /** The values of placeholders. None is empty. */
  variables: Record<string, string>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isReviewScript = (value: unknown): value is ReviewScript =>
  isRecord(value) &&
  typeof value.sql === "string" &&
  isSqlDialect(value.sqlDialect) &&
  isRecord(value.variables) &&
  Object.values(value.variables).every((each) => typeof each === "string");

export const isBlank = ({ sql }: ReviewScript) => sql.trim() === "";

const keyOf = ({ sql, sqlDialect, variables }: ReviewScript) =>
  JSON.stringify([sql, sqlDialect, Object.entries(variables).sort()]);

export const isSameScript = (a: ReviewScript, b: ReviewScript) => keyOf(a) === keyOf(b);

/** The editor has one kind of line end, and a reply's offsets must be the editor's. */
export const asEdited = (sql: string) => sql.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
