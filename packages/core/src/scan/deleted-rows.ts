import { readDeletionVector } from "../formats/deletion-vector.ts";
import { printJson } from "../formats/json.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import { fromUtf8 } from "../schema/bytes.ts";
import { columnLeadingTo, widestField } from "../schema/prune.ts";
import type { Field } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { isDeletionVector } from "./applicable-deletes.ts";
import { openDataFile } from "./data-file.ts";
import { allRows, type Scannable, scanFile } from "./file-scan.ts";

const POSITION_COLUMNS = { file_path: 2147483546, pos: 2147483545 };
const BATCH_ROWS = 262_144;
const POSITION_BYTES = 24;

type Positions = Map<string, Set<number>>;

async function readVector(
  files: TableFiles,
  entry: ManifestEntry,
  file: string,
): Promise<Positions> {
  const { blob, referencedFile } = entry;
  if (!blob || referencedFile === null)
    throw new Error("its entry does not say where the vector is");
  const source = await files.open(entry.path);
  if (blob.offset + blob.length > source.size) fail("file_cut", { file, size: source.size });
  const bytes = await source.read(blob.offset, blob.offset + blob.length);
  const positions = readDeletionVector(bytes, (count) => checkLimit("deletedRows", count, file));
  return new Map([[referencedFile, new Set(positions)]]);
}

async function readPositionFile(
  files: TableFiles,
  entry: ManifestEntry,
  file: string,
): Promise<Positions> {
  const reader = await openDataFile(files, entry);
  checkLimit("deletedRows", reader.rowCount, file);
  const [pathColumn = -1, positionColumn = -1] = Object.entries(POSITION_COLUMNS).map(
    ([name, id]) =>
      reader.columns.findIndex((column) => (column.id ? column.id === id : column.name === name)),
  );
  if (pathColumn < 0 || positionColumn < 0) throw new Error("it lacks the file_path or pos column");
  const byPath: Positions = new Map();
  for (let start = 0; start < reader.rowCount; start += BATCH_ROWS) {
    const paths = await reader.read(pathColumn, start, BATCH_ROWS);
    const positions = await reader.read(positionColumn, start, BATCH_ROWS);
    for (const [index, stored] of paths.entries()) {
      const path = stored instanceof Uint8Array ? fromUtf8(stored) : String(stored);
      byPath.set(path, (byPath.get(path) ?? new Set<number>()).add(Number(positions[index])));
    }
  }
  return byPath;
}

function deletedPositions(files: TableFiles, entry: ManifestEntry): Promise<Positions> {
  const read = isDeletionVector(entry) ? readVector : readPositionFile;
  const bytesOf = (byPath: Positions) =>
    [...byPath.values()].reduce((sum, set) => sum + 200 + set.size * POSITION_BYTES, 0);
  const aspect = `positions ${entry.blob?.offset}`;
  return files.decoded(entry.path, aspect, (file) => read(files, entry, file), bytesOf);
}

/** One column per key. A dropped column still counts, so every schema is asked for its type. */
function keyFields({ metadata, files }: Scannable, entry: ManifestEntry): Field[] {
  const file = files.resolve(entry.path);
  if (!entry.equalityIds.length) fail("file_corrupt", { file, cause: "it has no equality_ids" });
  return entry.equalityIds.map((fieldId) => {
    const located = widestField([...metadata.schemas, metadata.schema], fieldId);
    return located ? columnLeadingTo(located) : fail("equality_key_unknown", { file, fieldId });
  });
}

function deletedKeys(
  table: Scannable,
  entry: ManifestEntry,
  fields: Field[],
): Promise<Set<string>> {
  const read = async (file: string) => {
    const scan = await scanFile(table, entry, fields);
    checkLimit("equalityDeletes", scan.rowCount, file);
    const lacking = Object.entries(scan.origins).find(
      ([, { kind }]) => kind === "absent" || kind === "default",
    );
    if (lacking) throw new Error(`it lacks the key column #${lacking[0]}`);
    const keys = new Set<string>();
    for await (const rows of allRows(scan)) for (const row of rows) keys.add(printJson(row));
    return keys;
  };
  return table.files.decoded(
    entry.path,
    `keys ${printJson(fields)}`,
    read,
    (keys) => keys.size * 100,
  );
}

/** For `count` rows of a data file from `start`, whether each is deleted. */
export async function deletedRows(
  table: Scannable,
  data: ManifestEntry,
  deletes: ManifestEntry[],
  start: number,
  count: number,
): Promise<boolean[]> {
  const deleted = new Array<boolean>(count).fill(false);
  const mark = (isDeleted: (index: number) => boolean) => {
    for (let index = 0; index < count; index++) deleted[index] ||= isDeleted(index);
  };
  const keysByIds = new Map<string, string[]>();
  for (const entry of deletes) {
    if (entry.content === "position-deletes") {
      const positions = (await deletedPositions(table.files, entry)).get(data.path);
      if (positions) mark((index) => positions.has(start + index));
      continue;
    }
    const fields = keyFields(table, entry);
    const own =
      keysByIds.get(String(entry.equalityIds)) ??
      (await (await scanFile(table, data, fields)).read(start, count)).map((row) => printJson(row));
    keysByIds.set(String(entry.equalityIds), own);
    const keys = await deletedKeys(table, entry, fields);
    mark((index) => keys.has(own[index] ?? ""));
  }
  return deleted;
}
