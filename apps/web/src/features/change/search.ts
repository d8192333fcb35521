import { searchParams } from "../../lib/search-params.ts";

/**
 * `pane` names the editor's pane. `mode` may be "hive", which takes `file` and `partition`. Each of the others asks for a pending
 * change, and is cleared once that has been added.
 */
export const changeSearch = searchParams([
  "rollback",
  "restore",
  "undrop",
  "rename",
  "to",
  "mode",
  "pane",
  "file",
  "partition",
]);
