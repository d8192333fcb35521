export type { SqlDatabase } from "./catalog/sql.ts";
export { printJson } from "./formats/json.ts";
export { setThreadedGrouper } from "./manifests/tally.ts";
export { describeSnapshots } from "./metadata/snapshots.ts";
export { kindOf, type ProblemKind } from "./problems/messages.ts";
export { BergscopeError, fail, problem } from "./problems/problem.ts";
export { MemoryStorage } from "./storage/memory.ts";
export type { S3Settings } from "./storage/remote/s3.ts";
export {
  entriesIn,
  type FileStat,
  type FolderEntry,
  filesBelow,
  type Storage,
} from "./storage/storage.ts";
export { findColumnFiles } from "./table/column-files.ts";
export { readCensus } from "./table/columns.ts";
export { commitChanges, RefusalError } from "./table/commit.ts";
export { diffVersions, exportChanges, exportDiff } from "./table/export.ts";
export { readHistory } from "./table/history.ts";
export { type HiveRequest, hiveComparison, hiveRewrites } from "./table/hive.ts";
export { listManifests } from "./table/manifests.ts";
export type { ChangeRequest } from "./table/plan.ts";
export { previewChanges } from "./table/preview.ts";
export { readRows } from "./table/rows.ts";
export { describeTable, type Table } from "./table/table.ts";
export { inspectNode } from "./table/tree/inspect.ts";
export { searchFiles } from "./table/tree/search.ts";
export { listGroup, listManifestFiles, MAX_EARLIER, readTree } from "./table/tree/tree.ts";
export { Workspace, type WorkspaceOptions } from "./table/workspace.ts";
