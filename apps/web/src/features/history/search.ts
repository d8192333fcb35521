import { searchParams } from "../../lib/search-params.ts";

/**
 * `a` and `b` are schema ids, with `@<time>` where a schema was current more than once.
 * `mode` may be "hive", which takes `file` and `partition`.
 */
export const historySearch = searchParams([
  "a",
  "b",
  "field",
  "show",
  "depth",
  "mode",
  "file",
  "partition",
]);
