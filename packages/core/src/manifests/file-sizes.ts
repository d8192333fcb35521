import { AvroCursor } from "../formats/avro/cursor.ts";
import { eachBlock, eachRecord, openAvro, recordCount } from "../formats/avro/framing.ts";
import type { AvroField } from "../formats/avro/schema.ts";
import {
  fieldsOf,
  numberTo,
  pairsTo,
  placeTo,
  type Reader,
  textTo,
} from "../formats/avro/steps.ts";
import { checkLimit } from "../problems/limits.ts";
import type { GroupingJob } from "./file-groups.ts";
import {
  ENTRY_IDS,
  partitionFieldsOf,
  withFieldIds,
  withFixedAsWritten,
} from "./lenient-schemas.ts";
import { partitionKeyTo } from "./partition-key.ts";

/** The overview's pass over a manifest. It makes no object for a file, and can run in any thread. */

export interface SizingJob extends GroupingJob {
  /** Sets of field ids. For each, the files are counted that have statistics for any of its ids. */
  watched: number[][];
}

/** The live files of a data manifest. */
export interface FileSizes {
  /** For each file, its bytes and its partition's place in `keys`. */
  sizes: Float64Array;
  places: Uint32Array;
  /** For each partition, its key and its rows. */
  keys: string[];
  records: number[];
  partitionFields: AvroField[];
  formats: string[];
  /** By place in `watched`. */
  holding: number[];
}

const DELETED = 2;
const STATISTICS = [108, 109, 110, 137, 125, 128];

/** Counts the files with statistics for the watched ids. It passes over maps that can add nothing. */
function startWatch(watched: number[][]) {
  const placeOf = new Map(watched.flatMap((ids, place) => ids.map((id) => [id, place] as const)));
  const [least, most] = [Math.min(...placeOf.keys()), Math.max(...placeOf.keys())];
  const holding = watched.map(() => 0);
  const isSeen = new Uint8Array(watched.length);
  let unseen = watched.length;
  const look = pairsTo(({ keys, count }) => {
    for (let at = 0; at < count; at++) {
      const id = keys[at] ?? 0;
      const place = id < least || id > most ? undefined : placeOf.get(id);
      if (place === undefined || isSeen[place]) continue;
      isSeen[place] = 1;
      unseen--;
    }
  });
  const reader: Reader = (type) => {
    const [read, skip] = [look(type), placeTo(() => {})(type)];
    return (cursor) => (unseen ? read(cursor) : skip(cursor));
  };
  function endEntry(isLive: boolean): void {
    for (let place = 0; unseen < watched.length; place++) {
      if (!isSeen[place]) continue;
      if (isLive) holding[place] = (holding[place] ?? 0) + 1;
      isSeen[place] = 0;
      unseen++;
    }
  }
  const readers = Object.fromEntries(watched.length ? STATISTICS.map((id) => [id, reader]) : []);
  return { holding, readers, endEntry };
}

export async function sizeFiles(job: SizingJob): Promise<FileSizes> {
  const { bytes, file, atLeast, rows, watched } = job;
  const identified = withFieldIds(openAvro(bytes, file, atLeast), ENTRY_IDS);
  const avro = await withFixedAsWritten(identified, rows);
  const stated = recordCount(avro.blocks);
  checkLimit("avroRecords", stated, file);
  const [sizes, places] = [new Float64Array(stated), new Uint32Array(stated)];
  const partitions = new Map<string, number>();
  const records: number[] = [];
  const formats = new Set<string>();
  const watch = startWatch(watched);
  const entry = { status: -1, content: 0, format: "", key: "", records: 0, bytes: 0 };
  const read = fieldsOf({
    0: numberTo((status) => (entry.status = status)),
    2: fieldsOf({
      ...watch.readers,
      134: numberTo((content) => (entry.content = content)),
      101: textTo((format) => (entry.format = format)),
      102: partitionKeyTo((key) => (entry.key = key)),
      103: numberTo((count) => (entry.records = count)),
      104: numberTo((size) => (entry.bytes = size)),
    }),
  })(avro.schema);
  const cursor = new AvroCursor(bytes);
  let live = 0;

  function keep(): void {
    if (entry.bytes < 0) throw new Error("a file's size is negative");
    let place = partitions.get(entry.key);
    if (place === undefined) {
      place = records.push(0) - 1;
      partitions.set(entry.key, place);
    }
    records[place] = (records[place] ?? 0) + entry.records;
    formats.add(entry.format);
    places[live] = place;
    sizes[live++] = entry.bytes;
  }

  function next(at: number): number {
    cursor.at = at;
    entry.status = -1;
    entry.content = 0;
    entry.format = entry.key = "";
    entry.records = entry.bytes = Number.NaN;
    read(cursor);
    if (cursor.isPastEnd) return -1;
    if (entry.status < 0 || entry.status > DELETED) throw new Error("it has no valid status");
    if (entry.content !== 0) throw new Error("a manifest of data lists a file of deletes");
    if (!entry.format || Number.isNaN(entry.records + entry.bytes))
      throw new Error("an entry lacks its format, record count or size");
    watch.endEntry(entry.status !== DELETED);
    if (entry.status !== DELETED) keep();
    return cursor.at;
  }

  await eachBlock(avro, (plain, count) => {
    cursor.bytes = plain;
    eachRecord(plain, count, next);
  });
  return {
    sizes: sizes.slice(0, live),
    places: places.slice(0, live),
    // A struct with no fields takes no bytes, so it is never read.
    keys: [...partitions.keys()].map((key) => key || "[]"),
    records,
    partitionFields: partitionFieldsOf(avro.schema),
    formats: [...formats].map((format) => format.toLowerCase()),
    holding: watch.holding,
  };
}
