import { AvroCursor } from "../formats/avro/cursor.ts";
import { eachBlock, eachRecord, openAvro } from "../formats/avro/framing.ts";
import {
  digitsTo,
  fieldsOf,
  numberTo,
  type Pairs,
  pairsTo,
  textTo,
} from "../formats/avro/steps.ts";
import { ENTRY_IDS, withFieldIds, withFixedAsWritten } from "./lenient-schemas.ts";

/** The census's inner loop. It makes no object for a file or a statistic, and can run in any thread. */

/** Live files of one commit and format that have statistics for the same field ids. */
export interface FileGroup {
  /** Null where the entries inherit it from the manifest. */
  snapshotId: string | null;
  sequenceNumber: number | null;
  isAdded: boolean;
  format: string;
  files: number;
  records: number;
  fileBytes: number;
  ids: number[];
  /** By place in `ids`. A sum is -1 if no file states it. */
  bytes: Float64Array;
  nulls: Float64Array;
  /** The files that are empty or state that they hold no null. */
  freeOfNulls: Float64Array;
  /** The files whose lower bound has four bytes, as that of an int or a float does. */
  narrow: Float64Array;
}

export interface GroupingJob {
  bytes: Uint8Array;
  file: string;
  /** The live files that the manifest list counts. */
  atLeast: number;
  /** The rows that it counts in all of the entries. */
  rows?: number;
}

export interface Grouping {
  header: Map<string, string>;
  groups: FileGroup[];
}

const [EXISTING, ADDED, DELETED] = [0, 1, 2];
const UNSTATED = -1;

/** The entry that is being read. One of these serves a whole manifest. */
class Entry {
  status = UNSTATED;
  content = 0;
  snapshotId: string | null = null;
  sequenceNumber: number | null = null;
  format = "";
  records = Number.NaN;
  fileBytes = Number.NaN;
  /** How many places of the lists below are this entry's. */
  width = 0;
  readonly ids: number[] = [];
  readonly bytes: number[] = [];
  readonly nulls: number[] = [];
  readonly boundBytes: number[] = [];
  readonly #places: number[] = [];

  clear(): void {
    this.status = UNSTATED;
    this.content = this.width = 0;
    this.snapshotId = this.sequenceNumber = null;
    this.format = "";
    this.records = this.fileBytes = Number.NaN;
  }

  /** Notes that these ids have a statistic, and keeps its values in `list`. */
  take({ keys, values, count }: Pairs, list?: number[]): void {
    const { ids, width } = this;
    let index = 0;
    // Most maps of an entry have the same ids in the same order.
    while (index < count && index < width && ids[index] === keys[index]) index++;
    if (list) for (let at = 0; at < index; at++) list[at] = values[at] ?? UNSTATED;
    for (; index < count; index++) {
      const place = this.#placeOf(keys[index] ?? 0);
      if (list) list[place] = values[index] ?? UNSTATED;
    }
  }

  #placeOf(id: number): number {
    const known = this.#places[id];
    if (known !== undefined && known < this.width && this.ids[known] === id) return known;
    const place = this.width++;
    this.#places[id] = place;
    this.ids[place] = id;
    this.bytes[place] = this.nulls[place] = this.boundBytes[place] = UNSTATED;
    return place;
  }

  check(): void {
    if (this.status < EXISTING || this.status > DELETED) throw new Error("it has no valid status");
    if (this.content !== 0) throw new Error("a manifest of data lists a file of deletes");
    if (!this.format || Number.isNaN(this.records + this.fileBytes))
      throw new Error("an entry lacks its format, record count or size");
  }
}

function readerInto(entry: Entry) {
  const into = (list?: number[]) => pairsTo((pairs) => entry.take(pairs, list));
  const seen = into();
  return fieldsOf({
    0: numberTo((status) => (entry.status = status)),
    1: digitsTo((snapshotId) => (entry.snapshotId = snapshotId)),
    3: numberTo((sequenceNumber) => (entry.sequenceNumber = sequenceNumber)),
    2: fieldsOf({
      134: numberTo((content) => (entry.content = content)),
      101: textTo((format) => (entry.format = format)),
      103: numberTo((records) => (entry.records = records)),
      104: numberTo((fileBytes) => (entry.fileBytes = fileBytes)),
      108: into(entry.bytes),
      110: into(entry.nulls),
      125: into(entry.boundBytes),
      109: seen,
      137: seen,
      128: seen,
    }),
  });
}

function belongsTo(group: FileGroup, entry: Entry): boolean {
  const isAlike =
    group.snapshotId === entry.snapshotId &&
    group.sequenceNumber === entry.sequenceNumber &&
    group.isAdded === (entry.status === ADDED) &&
    group.format === entry.format &&
    group.ids.length === entry.width;
  let place = 0;
  while (place < entry.width && group.ids[place] === entry.ids[place]) place++;
  return isAlike && place === entry.width;
}

function groupFor(groups: Map<string, FileGroup>, entry: Entry): FileGroup {
  const { snapshotId, sequenceNumber, status, format } = entry;
  const ids = entry.ids.slice(0, entry.width);
  const key = `${snapshotId} ${sequenceNumber} ${status} ${ids} ${format}`;
  const filled = (value: number) => new Float64Array(ids.length).fill(value);
  const group = groups.get(key) ?? {
    snapshotId,
    sequenceNumber,
    isAdded: status === ADDED,
    format,
    files: 0,
    records: 0,
    fileBytes: 0,
    ids,
    bytes: filled(UNSTATED),
    nulls: filled(UNSTATED),
    freeOfNulls: filled(0),
    narrow: filled(0),
  };
  groups.set(key, group);
  return group;
}

function add(
  group: FileGroup,
  { records, fileBytes, width, bytes, nulls, boundBytes }: Entry,
): void {
  group.files++;
  group.records += records;
  group.fileBytes += fileBytes;
  const { bytes: byteSums, nulls: nullSums, freeOfNulls, narrow } = group;
  for (let place = 0; place < width; place++) {
    const size = bytes[place] ?? UNSTATED;
    const count = nulls[place] ?? UNSTATED;
    // Some writers record -1 for a count that they do not know.
    if (size >= 0) byteSums[place] = Math.max(byteSums[place] ?? 0, 0) + size;
    if (count >= 0) nullSums[place] = Math.max(nullSums[place] ?? 0, 0) + count;
    if (count === 0 || records === 0) freeOfNulls[place] = (freeOfNulls[place] ?? 0) + 1;
    if (boundBytes[place] === 4) narrow[place] = (narrow[place] ?? 0) + 1;
  }
}

/** Sums the live entries of a data manifest. */
export async function groupFiles({ bytes, file, atLeast, rows }: GroupingJob): Promise<Grouping> {
  const avro = await withFixedAsWritten(
    withFieldIds(openAvro(bytes, file, atLeast), ENTRY_IDS),
    rows,
  );
  const entry = new Entry();
  const read = readerInto(entry)(avro.schema);
  const cursor = new AvroCursor(bytes);
  const groups = new Map<string, FileGroup>();
  let group: FileGroup | undefined;

  function next(at: number): number {
    cursor.at = at;
    entry.clear();
    read(cursor);
    if (cursor.isPastEnd) return -1;
    entry.check();
    if (entry.status !== DELETED) {
      if (!group || !belongsTo(group, entry)) group = groupFor(groups, entry);
      add(group, entry);
    }
    return cursor.at;
  }

  await eachBlock(avro, (plain, count) => {
    cursor.bytes = plain;
    eachRecord(plain, count, next);
  });
  return { header: avro.header, groups: [...groups.values()] };
}
