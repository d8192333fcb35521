import { searchParams } from "../../lib/search-params.ts";

/**
 * `version` is a metadata file's name, or else `snapshot` an id. `node` is the selected file's
 * recorded path; a data or delete file also has its `manifest`, and a deletion vector its `offset`.
 * `sizes` lists the current data files in a range of bytes.
 */
export const filesSearch = searchParams([
  "version",
  "snapshot",
  "node",
  "manifest",
  "offset",
  "show",
  "sizes",
]);
