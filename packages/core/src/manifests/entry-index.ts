import { AvroCursor } from "../formats/avro/cursor.ts";
import { eachBlock, eachRecord, openAvro } from "../formats/avro/framing.ts";
import { fieldsOf, isPlainPairs, numberTo, placeTo, type Reader } from "../formats/avro/steps.ts";
import { checkLimit } from "../problems/limits.ts";
import type { GroupingJob } from "./file-groups.ts";
import { ENTRY_IDS, withFieldIds, withFixedAsWritten } from "./lenient-schemas.ts";

/** Planning's pass over a manifest. It makes no object for a file, and can run in any thread. */

/** The numbers of `places` for each live entry. Those of its statistics are 0 where it has none. */
export const PLACE = {
  start: 0,
  end: 1,
  partition: 2,
  values: 3,
  nulls: 4,
  nans: 5,
  lower: 6,
  upper: 7,
};
export const PLACES = 8;

/** A data manifest inflated, with where each live entry and its statistics lie. It serves any filter. */
export interface EntryIndex {
  header: Map<string, string>;
  bytes: Uint8Array;
  places: Int32Array;
  /** The rows and the bytes of each file. */
  sizes: Float64Array;
  /** For each partition, by the number that `places` gives it, its first entry. */
  firstOfPartition: number[];
  /** False if its maps of statistics have optional keys or values, and must be decoded whole. */
  hasPlainMaps: boolean;
}

const DELETED = 2;
/** A manifest usually inflates by less. */
const GROWTH = 2;

const byteText = new TextDecoder("latin1");

export async function indexEntries({
  bytes,
  file,
  atLeast,
  rows,
}: GroupingJob): Promise<EntryIndex> {
  const avro = await withFixedAsWritten(
    withFieldIds(openAvro(bytes, file, atLeast), ENTRY_IDS),
    rows,
  );
  const stated = avro.blocks.reduce((sum, { count }) => sum + count, 0);
  checkLimit("avroRecords", stated, file);
  const [places, sizes] = [new Int32Array(stated * PLACES), new Float64Array(stated * 2)];
  const cursor = new AvroCursor(new Uint8Array());
  const partitions = new Map<string, number>();
  const firstOfPartition: number[] = [];
  let all = new Uint8Array(bytes.length * GROWTH);
  let [filled, live, status, content, hasPlainMaps] = [0, 0, -1, 0, true];
  let [partitionStart, partitionEnd] = [0, 0];
  let last: { bytes: Uint8Array; number: number } | undefined;

  const map =
    (place: number): Reader =>
    (type) => {
      const hasBytes = type.items?.fields[1]?.type.kind === "bytes";
      hasPlainMaps &&= isPlainPairs(type) && hasBytes === place >= PLACE.lower;
      return placeTo((start) => (places[live * PLACES + place] = filled + start))(type);
    };
  const read = fieldsOf({
    0: numberTo((value) => (status = value)),
    2: fieldsOf({
      134: numberTo((value) => (content = value)),
      102: placeTo((start, end) => {
        partitionStart = start;
        partitionEnd = end;
      }),
      103: numberTo((records) => (sizes[live * 2] = records)),
      104: numberTo((size) => (sizes[live * 2 + 1] = size)),
      109: map(PLACE.values),
      110: map(PLACE.nulls),
      137: map(PLACE.nans),
      125: map(PLACE.lower),
      128: map(PLACE.upper),
    }),
  })(avro.schema);

  function partitionNumber(): number {
    const [start, length] = [filled + partitionStart, partitionEnd - partitionStart];
    let same = 0;
    while (same < length && last?.bytes[same] === all[start + same]) same++;
    if (same === length && last?.bytes.length === length) return last.number;
    const own = all.subarray(start, start + length);
    const key = byteText.decode(own);
    const number = partitions.get(key) ?? firstOfPartition.push(live) - 1;
    partitions.set(key, number);
    last = { bytes: own, number };
    return number;
  }

  function next(start: number): number {
    const at = live * PLACES;
    cursor.at = start;
    status = -1;
    content = 0;
    read(cursor);
    if (cursor.isPastEnd) return -1;
    if (status < 0 || status > DELETED) throw new Error("it has no valid status");
    if (content !== 0) throw new Error("a manifest of data lists a file of deletes");
    if (status === DELETED) places.fill(0, at, at + PLACES);
    else {
      places[at + PLACE.start] = filled + start;
      places[at + PLACE.end] = filled + cursor.at;
      places[at + PLACE.partition] = partitionNumber();
      live++;
    }
    return cursor.at;
  }

  await eachBlock(avro, (plain, count) => {
    if (filled + plain.length > all.length) {
      checkLimit("wholeFileBytes", filled + plain.length, file);
      const larger = new Uint8Array(Math.ceil((filled + plain.length) * 1.5));
      larger.set(all.subarray(0, filled));
      all = larger;
    }
    all.set(plain, filled);
    cursor.bytes = plain;
    eachRecord(plain, count, next);
    filled += plain.length;
  });
  return {
    header: avro.header,
    bytes: all.subarray(0, filled),
    places: places.subarray(0, live * PLACES),
    sizes: sizes.subarray(0, live * 2),
    firstOfPartition,
    hasPlainMaps,
  };
}
