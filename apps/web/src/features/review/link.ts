import { unpackText } from "../../lib/link-text.ts";
import { REVIEW_LINK_VERSION as VERSION } from "../../lib/review-link.ts";
import { asEdited, isReviewScript, type ReviewScript } from "./review-script.ts";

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
