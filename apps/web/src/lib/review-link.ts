import type { ReviewRequest } from "@bergscope/core/shapes";
import { packText } from "./link-text.ts";
import { stringifySearch } from "./search-params.ts";

export const REVIEW_LINK_VERSION = 1;

/** A link to the site at `pageUrl`. All is in the hash, which reaches no server, and under the checksum. */
export function reviewLink(
  pageUrl: string,
  { sql, sqlDialect = "spark", variables = {} }: ReviewRequest,
): string {
  const { packed, crc } = packText(JSON.stringify({ sql, sqlDialect, variables }));
  return new URL(
    `#/review${stringifySearch({ v: REVIEW_LINK_VERSION, script: packed, crc })}`,
    pageUrl,
  ).href;
}
