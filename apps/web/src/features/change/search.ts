import { searchParams } from "../../lib/search-params.ts";

/** Each asks for a pending change, and is cleared once that has been added. */
export const changeSearch = searchParams(["rollback", "restore", "undrop"]);
