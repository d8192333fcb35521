import CRC32 from "crc-32";
import { stringifySearch } from "./search-params.ts";

const VERSION = 1;

export interface LinkedScript {
  sql: string;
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
export function scriptLink(pageUrl: string, { sql, withRows }: LinkedScript): string {
  const bytes = new TextEncoder().encode(sql);
  const search = {
    v: VERSION,
    rows: withRows ? 1 : null,
    sql: toBase64Url(bytes),
    // Last, so that the link ends in a character that no chat program takes for punctuation.
    crc: checksum(bytes),
  };
  return new URL(`#/script${stringifySearch(search)}`, pageUrl).href;
}

export function readScriptLink(
  search: Partial<Record<"v" | "rows" | "crc" | "sql", string>>,
): LinkedScript | "damaged" | "newer" {
  const version = Number(search.v);
  if (version > VERSION) return "newer";
  if (version !== VERSION || !search.sql) return "damaged";
  try {
    const bytes = fromBase64Url(search.sql);
    if (checksum(bytes) !== search.crc) return "damaged";
    const sql = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { sql, withRows: search.rows === "1" };
  } catch {
    return "damaged";
  }
}
