import { AvroCursor } from "../formats/avro/cursor.ts";
import { eachRecord, openAvro } from "../formats/avro/framing.ts";
import { bytesOfKeyTo, digitsTo, fieldsOf, numberTo, pairsTo } from "../formats/avro/steps.ts";
import { pacer } from "../problems/cancel.ts";
import type { Value } from "../schema/values.ts";
import { compareValues, decodeBound } from "./bounds.ts";
import type { GroupingJob } from "./file-groups.ts";
import { ENTRY_IDS, withFieldIds, withFixedAsWritten } from "./lenient-schemas.ts";

export interface Subject {
  id: number;
  type: string;
  /** Its own id, and those of all that it has ever held. */
  subtree: number[];
  place: "top" | "struct" | "repeated";
}

/** A bound is undefined while there is no value to bound, and null once a file has not stated it. */
type Bound = Value | null | undefined;

/** One field in some files. A count that any of them does not state is NaN. */
export interface Sums {
  files: number;
  records: number;
  values: number;
  nulls: number;
  nans: number;
  bytes: number;
  /** The fewest fields of the subtree whose size a file states. */
  sized: number;
  lower: Bound;
  upper: Bound;
}

export const noSums = (): Sums => ({
  files: 0,
  records: 0,
  values: 0,
  nulls: 0,
  nans: 0,
  bytes: 0,
  sized: Infinity,
  lower: undefined,
  upper: undefined,
});

function outer(own: Bound, other: Bound, sign: number): Bound {
  if (own === null || other === null) return null;
  if (own === undefined || other === undefined) return own ?? other;
  return compareValues(other, own) * sign > 0 ? other : own;
}

export function addSums(total: Sums, part: Sums): Sums {
  total.files += part.files;
  total.records += part.records;
  total.values += part.values;
  total.nulls += part.nulls;
  total.nans += part.nans;
  total.bytes += part.bytes;
  total.sized = Math.min(total.sized, part.sized);
  total.lower = outer(total.lower, part.lower, -1);
  total.upper = outer(total.upper, part.upper, 1);
  return total;
}

const [ADDED, DELETED] = [1, 2];

const blankEntry = () => ({
  status: -1,
  snapshotId: null as string | null,
  content: 0,
  records: Number.NaN,
  values: Number.NaN,
  nulls: Number.NaN,
  nans: Number.NaN,
  bytes: 0,
  sized: 0,
  lower: undefined as Uint8Array | undefined,
  upper: undefined as Uint8Array | undefined,
});

function boundOf(type: string, bytes: Uint8Array | undefined): Value | null {
  const value = bytes && decodeBound(type, bytes);
  // Old writers let NaN into bounds, which then bound nothing.
  if (value === undefined || Number.isNaN(value)) return null;
  return value instanceof Uint8Array ? Uint8Array.from(value) : value;
}

function sumsOfFile(entry: ReturnType<typeof blankEntry>, { type, place }: Subject): Sums {
  const { records, nans, sized } = entry;
  if (records === 0) return { ...noSums(), files: 1 };
  const values = place === "repeated" ? entry.values : records;
  // Some writers count a field's values only where the struct around it is not NULL.
  const uncounted = place === "struct" && entry.values < records ? records - entry.values : 0;
  const nulls = entry.nulls + uncounted > values ? Number.NaN : entry.nulls + uncounted;
  const hasNoValue = nulls + (nans || 0) === values;
  return {
    files: 1,
    records,
    values,
    nulls,
    nans,
    bytes: sized ? entry.bytes : Number.NaN,
    sized,
    lower: hasNoValue ? undefined : boundOf(type, entry.lower),
    upper: hasNoValue ? undefined : boundOf(type, entry.upper),
  };
}

export type SummingJob = GroupingJob & { subject: Subject };

/** By the snapshot id that the entries state. */
export type AddedSums = { snapshotId: string | null; sums: Sums }[];

/** Sums one field over the files that a manifest marks as added. It can run in any thread. */
export async function sumAdded({
  bytes,
  file,
  atLeast,
  rows,
  subject,
}: SummingJob): Promise<AddedSums> {
  const avro = await withFixedAsWritten(
    withFieldIds(openAvro(bytes, file, atLeast), ENTRY_IDS),
    rows,
  );
  const subtree = new Set(subject.subtree);
  let entry = blankEntry();
  // Some writers record -1 for a count that they do not know.
  const countTo = (name: "values" | "nulls" | "nans") =>
    pairsTo(({ keys, values, count }) => {
      const at = keys.indexOf(subject.id);
      const value = at < count ? (values[at] ?? -1) : -1;
      if (value >= 0) entry[name] = value;
    });
  const read = fieldsOf({
    0: numberTo((status) => (entry.status = status)),
    1: digitsTo((snapshotId) => (entry.snapshotId = snapshotId)),
    2: fieldsOf({
      134: numberTo((content) => (entry.content = content)),
      103: numberTo((records) => (entry.records = records)),
      108: pairsTo(({ keys, values, count }) => {
        for (let at = 0; at < count; at++) {
          const size = values[at] ?? -1;
          if (size < 0 || !subtree.has(keys[at] ?? -1)) continue;
          entry.bytes += size;
          entry.sized++;
        }
      }),
      109: countTo("values"),
      110: countTo("nulls"),
      137: countTo("nans"),
      125: bytesOfKeyTo(subject.id, (bound) => (entry.lower = bound)),
      128: bytesOfKeyTo(subject.id, (bound) => (entry.upper = bound)),
    }),
  })(avro.schema);

  const cursor = new AvroCursor(bytes);
  const bySnapshot = new Map<string | null, Sums>();
  function next(at: number): number {
    cursor.at = at;
    entry = blankEntry();
    read(cursor);
    if (cursor.isPastEnd) return -1;
    const { status, content, records, snapshotId } = entry;
    if (status < 0 || status > DELETED || content !== 0 || !(records >= 0))
      throw new Error("an entry is not that of a data file");
    if (status === ADDED) {
      const total = bySnapshot.get(snapshotId) ?? noSums();
      bySnapshot.set(snapshotId, addSums(total, sumsOfFile(entry, subject)));
    }
    return cursor.at;
  }
  const pace = pacer();
  for (const block of avro.blocks) {
    await pace();
    cursor.bytes = await avro.decompress(block);
    eachRecord(cursor.bytes, block.count, next);
  }
  return [...bySnapshot].map(([snapshotId, sums]) => ({ snapshotId, sums }));
}
