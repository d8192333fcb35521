import { searchParams } from "../../lib/search-params.ts";

/**
 * `a` and `b` are schema ids, with `@<time>` where a schema was current more than once.
 * `mode` may be "hive", which reads the data file at `file`.
 */
export const historySearch = searchParams(["a", "b", "field", "show", "depth", "mode", "file"]);
