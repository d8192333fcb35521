import { searchParams } from "../../lib/search-params.ts";

export const overviewSearch = searchParams(["growth"]);
