import { searchParams } from "../../lib/search-params.ts";

/** `a` and `b` are schema ids, with `@<time>` where a schema was current more than once. */
export const historySearch = searchParams(["a", "b", "field", "show", "depth"]);
