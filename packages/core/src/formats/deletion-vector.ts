import { viewOf } from "../schema/bytes.ts";
import { crc32, type SizeGuard } from "./compression.ts";

const MAGIC = 0xd1d33964;
const COOKIE_WITHOUT_RUNS = 12346;
const COOKIE_WITH_RUNS = 12347;
const MAX_ARRAY_CARDINALITY = 4096;
const BITSET_BYTES = 8192;

class Cursor {
  readonly bytes: Uint8Array;
  position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  take(length: number): Uint8Array {
    if (this.position + length > this.bytes.length) throw new Error("its bitmap ends too early");
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }

  u16(): number {
    return viewOf(this.take(2)).getUint16(0, true);
  }

  u32(): number {
    return viewOf(this.take(4)).getUint32(0, true);
  }
}

/** Reads one 32-bit Roaring bitmap in the portable format. */
function readRoaring(cursor: Cursor, add: (value: number) => void): void {
  const cookie = cursor.u32();
  const hasRuns = (cookie & 0xffff) === COOKIE_WITH_RUNS;
  if (!hasRuns && cookie !== COOKIE_WITHOUT_RUNS) throw new Error("it holds no Roaring bitmap");
  const count = hasRuns ? (cookie >>> 16) + 1 : cursor.u32();
  const runFlags = cursor.take(hasRuns ? Math.ceil(count / 8) : 0);
  const headers = new Cursor(cursor.take(count * 4));
  // The offsets serve random access only.
  if (!hasRuns || count >= 4) cursor.take(count * 4);

  for (let index = 0; index < count; index++) {
    const base = headers.u16() * 0x10000;
    const cardinality = headers.u16() + 1;
    if ((runFlags[index >> 3] ?? 0) & (1 << (index & 7))) {
      for (let runs = cursor.u16(); runs > 0; runs--) {
        const [start, extra] = [cursor.u16(), cursor.u16()];
        for (let low = start; low <= start + extra; low++) add(base + low);
      }
    } else if (cardinality <= MAX_ARRAY_CARDINALITY) {
      for (let left = cardinality; left > 0; left--) add(base + cursor.u16());
    } else {
      const bits = cursor.take(BITSET_BYTES);
      for (let low = 0; low < BITSET_BYTES * 8; low++) {
        if ((bits[low >> 3] ?? 0) & (1 << (low & 7))) add(base + low);
      }
    }
  }
}

/** The row positions in a `deletion-vector-v1` blob of a Puffin file. */
export function readDeletionVector(blob: Uint8Array, guard: SizeGuard): number[] {
  const view = viewOf(blob);
  if (blob.length < 12 || view.getUint32(0) !== blob.length - 8 || view.getUint32(4) !== MAGIC) {
    throw new Error("no deletion vector lies at the recorded offset");
  }
  if (crc32(blob.subarray(4, -4)) !== view.getUint32(blob.length - 4)) {
    throw new Error("the deletion vector's checksum does not match");
  }
  const cursor = new Cursor(blob.subarray(8, -4));
  const positions: number[] = [];
  for (let bitmaps = cursor.u32() + cursor.u32() * 2 ** 32; bitmaps > 0; bitmaps--) {
    const high = cursor.u32() * 2 ** 32;
    readRoaring(cursor, (low) => guard(positions.push(high + low)));
  }
  return positions;
}
