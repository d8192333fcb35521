import { DIALECT_NOTES, DIALECT_REFUSED } from "./dialects.ts";
import { ERASURE_NOTES, ERASURE_REFUSED } from "./erasure.ts";
import { CONFLICT, FAILED, FORBIDDEN, INVALID, MISSING, UNREADABLE } from "./errors.ts";
import { FILTER_INVALID, FILTER_NOTES } from "./filters.ts";
import { HIVE } from "./hive.ts";
import { MATCH_INVALID, MATCH_NOTES, MATCH_REFUSED } from "./match.ts";
import {
  METASTORE_FAILED,
  METASTORE_FORBIDDEN,
  METASTORE_INVALID,
  METASTORE_NOTES,
} from "./metastores.ts";
import { NOTES } from "./notes.ts";
import { READERS_INVALID, READERS_NOTES } from "./readers.ts";
import { REFUSED } from "./refusals.ts";
import { REMOTE } from "./remote.ts";
import { REST_FORBIDDEN, REST_INVALID, REST_MISSING, REST_NOTES, REST_REMOTE } from "./rest.ts";
import {
  REVIEW_LABELS,
  REVIEW_NOTES,
  REVIEW_REFUSED,
  REVIEW_UNJUDGED,
  SCRIPT_FILES,
} from "./review.ts";
import { ROW_DIFF_INVALID } from "./row-diff.ts";
import { SETTINGS_NOTES, SETTINGS_REFUSED } from "./settings.ts";
import { OPENING, SOURCES } from "./sources.ts";
import { STORES } from "./stores.ts";

/** English, by code. `{{name}}` is a parameter, and backticks mark what a page sets as code. */
export const MESSAGES = {
  ...INVALID,
  ...FORBIDDEN,
  ...MISSING,
  ...CONFLICT,
  ...UNREADABLE,
  ...FAILED,
  ...REFUSED,
  ...SETTINGS_REFUSED,
  ...DIALECT_REFUSED,
  ...DIALECT_NOTES,
  ...NOTES,
  ...SETTINGS_NOTES,
  ...REMOTE,
  ...SOURCES,
  ...STORES,
  ...OPENING,
  ...METASTORE_INVALID,
  ...METASTORE_FORBIDDEN,
  ...METASTORE_FAILED,
  ...METASTORE_NOTES,
  ...REVIEW_REFUSED,
  ...REVIEW_UNJUDGED,
  ...REVIEW_NOTES,
  ...SCRIPT_FILES,
  ...REVIEW_LABELS,
  ...READERS_INVALID,
  ...READERS_NOTES,
  ...REST_INVALID,
  ...REST_REMOTE,
  ...REST_NOTES,
  ...REST_MISSING,
  ...REST_FORBIDDEN,
  ...FILTER_INVALID,
  ...FILTER_NOTES,
  ...HIVE,
  ...ERASURE_REFUSED,
  ...ERASURE_NOTES,
  ...ROW_DIFF_INVALID,
  ...MATCH_INVALID,
  ...MATCH_REFUSED,
  ...MATCH_NOTES,
} as const;

export type ProblemCode = keyof typeof MESSAGES;

const KINDS = [
  ["invalid", INVALID],
  // One of these is an error only where it explains why no table was found.
  ["invalid", SOURCES],
  ["invalid", READERS_INVALID],
  ["invalid", REST_INVALID],
  ["remote", REST_REMOTE],
  ["missing", REST_MISSING],
  ["forbidden", REST_FORBIDDEN],
  ["invalid", MATCH_INVALID],
  ["invalid", SCRIPT_FILES],
  ["invalid", FILTER_INVALID],
  ["invalid", ROW_DIFF_INVALID],
  ["invalid", METASTORE_INVALID],
  ["forbidden", METASTORE_FORBIDDEN],
  ["remote", METASTORE_FAILED],
  ["forbidden", FORBIDDEN],
  ["missing", MISSING],
  ["conflict", CONFLICT],
  ["unreadable", UNREADABLE],
  ["refused", REFUSED],
  ["refused", SETTINGS_REFUSED],
  ["refused", DIALECT_REFUSED],
  ["refused", MATCH_REFUSED],
  ["refused", ERASURE_REFUSED],
  ["refused", REVIEW_REFUSED],
  ["remote", STORES],
  ["remote", REMOTE],
] as const;

export type ProblemKind = (typeof KINDS)[number][0] | "failed";

export const kindOf = (code: string): ProblemKind =>
  KINDS.find(([, codes]) => code in codes)?.[0] ?? "failed";
