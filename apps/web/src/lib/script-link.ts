import type { SqlDialect } from "@bergscope/core/shapes";
import CRC32 from "crc-32";
import { isSqlDialect } from "../sql-editor/dialect.ts";
import { stringifySearch } from "./search-params.ts";

/** Version 2 names a dialect. A link with Spark's stays at 1, which every release opens. */
const VERSION = 2;

export interface LinkedScript {
  sql: string;
  sqlDialect?: SqlDialect;
  /** Whether to insert sample rows after each statement. */
  withRows: boolean;
}

/** Chat programs cut long links, and half a script may still run. */
const checksum = (bytes: Uint8Array) => (CRC32.buf(bytes) >>> 0).toString(16).padStart(8, "0");

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );

/** A link to the site at `pageUrl`. The script is in the hash, which reaches no server. */
export function scriptLink(
  pageUrl: string,
  { sql, sqlDialect = "spark", withRows }: LinkedScript,
): string {
  const bytes = new TextEncoder().encode(sql);
  const search = {
    v: sqlDialect === "spark" ? 1 : VERSION,
    dialect: sqlDialect === "spark" ? null : sqlDialect,
    rows: withRows ? 1 : null,
    sql: toBase64Url(bytes),
    // Last, so that the link ends in a character that no chat program takes for punctuation.
    crc: checksum(bytes),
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
  if ((version !== 1 && !sqlDialect) || !search.sql) return "damaged";
  try {
    const bytes = fromBase64Url(search.sql);
    if (checksum(bytes) !== search.crc) return "damaged";
    const sql = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { sql, sqlDialect, withRows: search.rows === "1" };
  } catch {
    return "damaged";
  }
}
