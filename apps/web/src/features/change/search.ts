import { searchParams } from "../../lib/search-params.ts";

/** `mode` may be "hive". Each other asks for a pending change, and is cleared once that is added. */
export const changeSearch = searchParams(["rollback", "restore", "undrop", "mode"]);
