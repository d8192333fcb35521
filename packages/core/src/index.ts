export type { SqlDatabase } from "./catalog/context.ts";
export { metastoreAt } from "./catalog/metastore/address.ts";
export type { DatabaseAddress } from "./catalog/metastore/database-url.ts";
export type { HiveAddress, HiveClient } from "./catalog/metastore/hive.ts";
export type { Table } from "./catalog/table.ts";
export { tableId } from "./catalog/table-id.ts";
export { printJson } from "./formats/json.ts";
export { readHistory } from "./history/history.ts";
export { findColumnFiles } from "./inspect/column-files.ts";
export { readColumnCommits } from "./inspect/column-time/commits.ts";
export { readWriters } from "./inspect/column-time/writers.ts";
export { readCensus } from "./inspect/columns.ts";
export { describeTable } from "./inspect/describe.ts";
export { planErasure } from "./inspect/erasure/plan.ts";
export { listManifests } from "./inspect/manifests.ts";
export { readOverview } from "./inspect/overview/overview.ts";
export { listFilesBySize } from "./inspect/overview/sized-files.ts";
export { inspectNode } from "./inspect/tree/inspect.ts";
export { searchFiles } from "./inspect/tree/search.ts";
export { listGroup, listManifestFiles, MAX_EARLIER, readTree } from "./inspect/tree/tree.ts";
export { matchSchema } from "./match/match.ts";
export { describeSnapshots } from "./metadata/snapshots.ts";
export { commitChanges, RefusalError } from "./plan/commit.ts";
export { exportConversion } from "./plan/conversion.ts";
export { exportChanges } from "./plan/export.ts";
export { diffVersions, exportDiff } from "./plan/export-diff.ts";
export { exportRowDiff, exportRows, type RowsExport } from "./plan/export-rows.ts";
export { type HiveRequest, hiveComparison, hiveRewrites } from "./plan/hive.ts";
export type { ChangeRequest } from "./plan/plan.ts";
export { previewChanges } from "./plan/preview.ts";
export { diffRows } from "./plan/row-diff.ts";
export { countRows, explainScan, readRows } from "./plan/rows.ts";
export { kindOf, type ProblemKind } from "./problems/messages.ts";
export { BergscopeError, fail, problem, problemOf } from "./problems/problem.ts";
export { MemoryStorage } from "./storage/memory.ts";
export type { AmbientStores } from "./storage/remote/ambient.ts";
export type { AwsChoice, S3Settings } from "./storage/remote/aws.ts";
export type { OpenRoute, Transport } from "./storage/remote/transport.ts";
export { remoteLocation } from "./storage/schemes.ts";
export {
  entriesIn,
  type FileStat,
  type FolderEntry,
  filesBelow,
  type Storage,
} from "./storage/storage.ts";
export type { WorkspaceOptions } from "./workspace/options.ts";
export { setThreadedGrouper, setThreadedTasks } from "./workspace/threads.ts";
export { Workspace } from "./workspace/workspace.ts";
