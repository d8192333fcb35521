import type { SqlDialect } from "@bergscope/core/shapes";
import { isSqlDialect } from "../sql-editor/dialect.ts";
import { packText, unpackText } from "./link-text.ts";
import { stringifySearch } from "./search-params.ts";

/** Version 2 names a dialect. A link with Spark's stays at 1, which every release opens. */
const VERSION = 2;

export interface LinkedScript {
  sql: string;
  sqlDialect?: SqlDialect;
  /** Whether to insert sample rows after each statement. */
  withRows: boolean;
}

/** A link to the site at `pageUrl`. The script is in the hash, which reaches no server. */
export function scriptLink(
  pageUrl: string,
  { sql, sqlDialect = "spark", withRows }: LinkedScript,
): string {
  const { packed, crc } = packText(sql);
  const search = {
    v: sqlDialect === "spark" ? 1 : VERSION,
    dialect: sqlDialect === "spark" ? null : sqlDialect,
    rows: withRows ? 1 : null,
    sql: packed,
    crc,
  };
  return new URL(`#/script${stringifySearch(search)}`, pageUrl).href;
}

export function readScriptLink(
  search: Partial<Record<"v" | "dialect" | "rows" | "crc" | "sql", string>>,
): LinkedScript | "damaged" | "newer" {
  const version = Number(search.v);
  if (version > VERSION) return "newer";
  const sqlDialect =
    version === VERSION && isSqlDialect(search.dialect) ? search.dialect : undefined;
  const sql = unpackText(search.sql, search.crc);
  if ((version !== 1 && !sqlDialect) || sql === undefined) return "damaged";
  return { sql, sqlDialect, withRows: search.rows === "1" };
}
