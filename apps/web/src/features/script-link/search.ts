import { searchParams } from "../../lib/search-params.ts";

export const scriptSearch = searchParams(["v", "dialect", "rows", "crc", "sql"]);
