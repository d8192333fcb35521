import { searchParams } from "../../lib/search-params.ts";

/**
 * `mode` may be "hive", which reads the data file at `file`. Each of the others asks for a pending
 * change, and is cleared once that has been added.
 */
export const changeSearch = searchParams(["rollback", "restore", "undrop", "mode", "file"]);
