import type { TableMetadata } from "../metadata/model.ts";
import { findSchema, findSnapshot, schemaAtCommit } from "../metadata/snapshots.ts";
import { fieldIdsOf } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { type FileGroup, type Grouping, groupFiles } from "./file-groups.ts";
import { fetchManifest, headerSchema, sequenceNumberOf } from "./manifest.ts";
import type { ManifestFile } from "./model.ts";
import { readingAhead, THREAD_BYTES } from "./read-ahead.ts";
import { inThread } from "./threads.ts";

interface Countable {
  metadata: TableMetadata;
  files: TableFiles;
}

/** What a manifest tells of the columns in a data file, without the file being opened. */
export interface Evidence {
  /** Has the field ids with any statistic. */
  columns: ReadonlyMap<number, unknown>;
  /** The schema under which it was committed, if that is known and agrees with its statistics. */
  schema: Schema | undefined;
}

/** As in `FileGroup`, but a sum that no file states is null. */
interface ColumnSums {
  bytes: number | null;
  nulls: number | null;
  freeOfNulls: number;
  narrow: number;
}

/** Live data files with the same evidence, format and era, and their sums by field id. */
export interface FileGroupTotals extends Evidence {
  format: string;
  /** The schema id of their commit, if that is still retained. */
  era: number | null;
  files: number;
  records: number;
  fileBytes: number;
  columns: Map<number, ColumnSums>;
}

export function schemaOfFiles(
  metadata: TableMetadata,
  { snapshotId, isAdded, ids }: Pick<FileGroup, "snapshotId" | "isAdded" | "ids">,
  manifestSchema: () => Schema | undefined,
): Schema | undefined {
  // A merged manifest carries older files, so its own schema speaks only for those it added.
  const schema =
    findSchema(metadata, findSnapshot(metadata, snapshotId)?.schemaId ?? null) ??
    (isAdded ? manifestSchema() : undefined);
  const known = schema && fieldIdsOf(schema);
  return ids.every((id) => known?.has(id)) ? schema : undefined;
}

export const plus = (sum: number | null, count: number | null | undefined): number | null =>
  count === undefined || count === null || count < 0 ? sum : (sum ?? 0) + count;

function addGroup(tally: FileGroupTotals, group: FileGroup): void {
  tally.files += group.files;
  tally.records += group.records;
  tally.fileBytes += group.fileBytes;
  group.ids.forEach((id, place) => {
    const sums = tally.columns.get(id) ?? { bytes: null, nulls: null, freeOfNulls: 0, narrow: 0 };
    sums.bytes = plus(sums.bytes, group.bytes[place]);
    sums.nulls = plus(sums.nulls, group.nulls[place]);
    sums.freeOfNulls += group.freeOfNulls[place] ?? 0;
    sums.narrow += group.narrow[place] ?? 0;
    tally.columns.set(id, sums);
  });
}

function talliesOf(metadata: TableMetadata, listed: ManifestFile, { header, groups }: Grouping) {
  const tallies = new Map<Schema | undefined, Map<string, FileGroupTotals>>();
  let own: { schema: Schema | undefined } | undefined;
  const manifestSchema = () => {
    own ??= { schema: headerSchema(header) };
    return own.schema;
  };
  for (const group of groups) {
    const snapshotId = group.snapshotId ?? listed.addedSnapshotId;
    const sequenceNumber = sequenceNumberOf(listed, group.sequenceNumber, !group.isAdded);
    const schema = schemaOfFiles(metadata, { ...group, snapshotId }, manifestSchema);
    const era = schemaAtCommit(metadata, { snapshotId, sequenceNumber });
    const format = group.format.toLowerCase();
    const alike = tallies.get(schema) ?? new Map<string, FileGroupTotals>();
    const key = `${era} ${group.ids} ${format}`;
    const none = { files: 0, records: 0, fileBytes: 0, columns: new Map() };
    const tally = alike.get(key) ?? { schema, format, era, ...none };
    tallies.set(schema, alike.set(key, tally));
    addGroup(tally, group);
  }
  return [...tallies.values()].flatMap((alike) => [...alike.values()]);
}

/** A data manifest in a few sums. They are kept, so that a later census reads only new manifests. */
function tallyManifest({ files, metadata }: Countable, listed: ManifestFile) {
  async function count(file: string): Promise<FileGroupTotals[]> {
    const job = await fetchManifest(files, listed, file);
    const isForThread = job.bytes.length > THREAD_BYTES && !files.staged.has(file);
    const group = (isForThread && inThread.group) || groupFiles;
    return talliesOf(metadata, listed, await group(job));
  }
  const bytesOf = (tallies: FileGroupTotals[]) =>
    tallies.reduce((sum, { columns }) => sum + 500 + 110 * columns.size, 100);
  return files.decoded(listed.path, "tally", count, bytesOf);
}

/** Each data manifest in order, with the promise of its tallies. */
export async function* tallied(table: Countable, manifests: ManifestFile[], signal?: AbortSignal) {
  const read = (manifest: ManifestFile) => tallyManifest(table, manifest);
  for await (const { manifest, reading } of readingAhead(manifests, read, signal))
    yield { manifest, tallies: reading };
}
