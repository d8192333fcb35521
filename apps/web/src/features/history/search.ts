import { searchParams } from "../../lib/search-params.ts";

/**
 * `a` and `b` are schema ids, with `@<time>` where a schema was current more than once.
 * `mode` may be "hive", which takes `file` and `partition`. `axis` is "schema" or "date", whose
 * `from` and `to` are milliseconds since 1970. `chart` is a column's measure, `commit` a snapshot id.
 * `branch` narrows a phone's list of versions.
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
  "axis",
  "from",
  "to",
  "chart",
  "commit",
  "branch",
]);
