import { searchParams } from "../../lib/search-params.ts";

/** `growth` is the measure that is charted, and `finding` the code of the selected one. */
export const overviewSearch = searchParams(["growth", "finding"]);
