import { searchParams } from "../../lib/search-params.ts";

export const filesSearch = searchParams([]);
