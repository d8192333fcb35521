import pLimit from "p-limit";
import { readDeletionVector } from "../formats/deletion-vector.ts";
import { printJson } from "../formats/json.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import { pacer } from "../problems/cancel.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import { fromUtf8 } from "../schema/bytes.ts";
import { columnLeadingTo, widestField } from "../schema/prune.ts";
import { countUpTo } from "../schema/sorted.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Field } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { isDeletionVector, POSITION_COLUMNS } from "./applicable-deletes.ts";
import { BULK_ROWS, openDataFile } from "./data-file.ts";
import { allRows, type Scannable, scanFile } from "./file-scan.ts";
import { KeySet } from "./key-set.ts";

const DELETES_AT_ONCE = 8;

interface Positions {
  /** By data file, in ascending order. */
  byPath: Map<string, Float64Array>;
  notices: Problem[];
}

function sorted(parts: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    all.set(part, filled);
    filled += part.length;
  }
  return all.sort();
}

const textOf = (stored: unknown) =>
  stored instanceof Uint8Array ? fromUtf8(stored) : String(stored);

/** The positions from `start` up to `end`. */
const within = (positions: Float64Array, start: number, end: number) =>
  positions.subarray(countUpTo(positions, start - 1), countUpTo(positions, end - 1));

async function readVector(
  files: TableFiles,
  entry: ManifestEntry,
  file: string,
): Promise<Positions> {
  const { blob, referencedFile } = entry;
  if (!blob || referencedFile === null)
    throw new Error("its entry does not say where the vector is");
  checkLimit("deletedRows", entry.records, file);
  const range = { start: blob.offset, end: blob.offset + blob.length };
  const source = await files.open(entry.path, range);
  if (range.end > source.size) fail("file_cut", { file, size: source.size });
  const bytes = await source.read(range.start, range.end);
  const positions = readDeletionVector(bytes, (count) => checkLimit("deletedRows", count, file));
  return { byPath: new Map([[referencedFile, sorted([positions])]]), notices: [] };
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
  const parts = new Map<string, Float64Array[]>();
  const pace = pacer();
  for (let start = 0; start < reader.rowCount; start += BULK_ROWS) {
    await pace();
    const paths = await reader.read(pathColumn, start, BULK_ROWS);
    const positions = await reader.read(positionColumn, start, BULK_ROWS);
    // The file is sorted by path, so there is about one run of rows for each.
    for (let [from, to] = [0, 0]; from < paths.length; from = to) {
      const path = textOf(paths[from]);
      while (to < paths.length && textOf(paths[to]) === path) to++;
      const inFile = parts.get(path) ?? [];
      inFile.push(Float64Array.from(positions.slice(from, to), Number));
      parts.set(path, inFile);
    }
  }
  const byPath = new Map([...parts].map(([path, inFile]) => [path, sorted(inFile)]));
  return { byPath, notices: reader.notices };
}

function deletedPositions(files: TableFiles, entry: ManifestEntry): Promise<Positions> {
  const read = isDeletionVector(entry) ? readVector : readPositionFile;
  const bytesOf = ({ byPath }: Positions) =>
    [...byPath.values()].reduce((sum, { byteLength }) => sum + 400 + byteLength, 0);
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
): Promise<{ keys: KeySet; notices: Problem[] }> {
  const read = async (file: string) => {
    const scan = await scanFile(table, entry, fields);
    checkLimit("equalityDeletes", scan.rowCount, file);
    const lacking = Object.entries(scan.origins).find(
      ([, { kind }]) => kind === "absent" || kind === "default",
    );
    if (lacking) throw new Error(`it lacks the key column #${lacking[0]}`);
    const keys = new KeySet(scan.rowCount);
    const pace = pacer();
    for await (const rows of allRows(scan)) {
      await pace();
      for (const row of rows) keys.add(printJson(row));
    }
    return { keys, notices: scan.notices };
  };
  return table.files.decoded(
    entry.path,
    `keys ${printJson(fields)}`,
    read,
    ({ keys }) => keys.bytes,
  );
}

/** Such files are read one at a time, so that only one need be in memory. */
const isLarge = ({ records }: ManifestEntry) => records > BULK_ROWS;

/** For `count` rows of a data file from `start`, whether each is deleted. Adds to `notices`. */
export async function deletedRows(
  table: Scannable,
  data: ManifestEntry,
  deletes: ManifestEntry[],
  { start, count, notices }: { start: number; count: number; notices?: Set<Problem> },
): Promise<boolean[]> {
  const deleted = new Array<boolean>(count).fill(false);
  const ownKeys = new Map<string, Promise<string[]>>();

  async function markPositions(entry: ManifestEntry): Promise<void> {
    const { byPath, notices: own } = await deletedPositions(table.files, entry);
    for (const notice of [...entry.notices, ...own]) notices?.add(notice);
    const positions = byPath.get(data.path);
    for (const position of positions ? within(positions, start, start + count) : []) {
      deleted[position - start] = true;
    }
  }

  async function markKeys(entry: ManifestEntry): Promise<void> {
    const fields = keyFields(table, entry);
    const readOwn = async () =>
      (await (await scanFile(table, data, fields)).read(start, count)).map((row) => printJson(row));
    const reading = ownKeys.get(String(entry.equalityIds)) ?? readOwn();
    ownKeys.set(String(entry.equalityIds), reading);
    const [own, { keys, notices: ofFile }] = await Promise.all([
      reading,
      deletedKeys(table, entry, fields),
    ]);
    for (const notice of ofFile) notices?.add(notice);
    for (const [index, key] of own.entries()) deleted[index] ||= keys.has(key);
  }

  const limit = pLimit(deletes.some(isLarge) ? 1 : DELETES_AT_ONCE);
  const mark = (entry: ManifestEntry) =>
    entry.content === "position-deletes" ? markPositions(entry) : markKeys(entry);
  await Promise.all(deletes.map((entry) => limit(mark, entry))).finally(limit.clearQueue);
  return deleted;
}
