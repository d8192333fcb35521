import { packText, unpackText } from "../../lib/link-text.ts";
import { stringifySearch } from "../../lib/search-params.ts";
import { asEdited, isReviewScript, type ReviewScript } from "./review-script.ts";

const VERSION = 1;

/** A link to the site at `pageUrl`. All is in the hash, which reaches no server, and under the checksum. */
export function reviewLink(pageUrl: string, { sql, sqlDialect, variables }: ReviewScript): string {
  const { packed, crc } = packText(JSON.stringify({ sql, sqlDialect, variables }));
  return new URL(`#/review${stringifySearch({ v: VERSION, script: packed, crc })}`, pageUrl).href;
}

/** Undefined for an address that carries no script. */
export function readReviewLink({
  v,
  script,
  crc,
}: Partial<Record<"v" | "script" | "crc", string>>):
  | ReviewScript
  | "damaged"
  | "newer"
  | undefined {
  if (!v && !script && !crc) return undefined;
  if (Number(v) > VERSION) return "newer";
  try {
    const read: unknown = JSON.parse(unpackText(script, crc) ?? "null");
    if (Number(v) !== VERSION || !isReviewScript(read)) return "damaged";
    return { sql: asEdited(read.sql), sqlDialect: read.sqlDialect, variables: read.variables };
  } catch {
    return "damaged";
  }
}
