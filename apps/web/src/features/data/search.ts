import { searchParams } from "../../lib/search-params.ts";

/**
 * Named as the rows route names them. At most one of `snapshot`, `ref` and `asOf` is set.
 * `step` is the step of the funnel whose reasons are open. With `from` and `to`, rows are compared.
 */
export const dataSearch = searchParams([
  "snapshot",
  "ref",
  "asOf",
  "schema",
  "file",
  "manifest",
  "where",
  "step",
  "from",
  "to",
  "key",
  "kind",
]);
