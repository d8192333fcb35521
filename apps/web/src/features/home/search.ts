import { searchParams } from "../../lib/search-params.ts";

/**
 * `q` is what is searched for. `sort` names a column, with `-` before it for descending. `catalog`
 * and `finding` narrow the tables, and `show` may be "changes".
 */
export const homeSearch = searchParams(["q", "sort", "catalog", "finding", "show"]);
export type HomeSearch = ReturnType<typeof homeSearch>;
