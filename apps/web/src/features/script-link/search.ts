import { searchParams } from "../../lib/search-params.ts";

export const scriptSearch = searchParams(["v", "rows", "crc", "sql"]);
