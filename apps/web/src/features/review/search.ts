import { searchParams } from "../../lib/search-params.ts";

/** `show` is the filter. The others are a link's. */
export const reviewSearch = searchParams(["show", "v", "script", "crc"]);
