import CRC32 from "crc-32";
import { Gunzip, gzipSync, Inflate } from "fflate";
import { Decompress } from "fzstd";
import { snappyUncompress } from "hyparquet";
import { inLibrary } from "../problems/problem.ts";
import { atOnce, type Steps } from "../problems/steps.ts";
import { concatBytes, viewOf } from "../schema/bytes.ts";

/** Called with the size reached so far; throws to stop a file that inflates without end. */
export type SizeGuard = (bytes: number) => void;

interface Stream {
  push(chunk: Uint8Array, final: boolean): void;
}

// Small enough that one slice cannot inflate far past a limit before the guard sees it.
const SLICE_BYTES = 32 * 1024;
const CHECKED_BYTES = 1024 * 1024;

type Open = (emit: (chunk: Uint8Array) => void) => Stream;

function* inSlices(open: Open, bytes: Uint8Array, guard: SizeGuard): Steps<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = open((chunk) => {
    size += chunk.length;
    guard(size);
    chunks.push(chunk.slice());
  });
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    inLibrary(() => stream.push(bytes.subarray(start, end), end >= bytes.length));
    yield;
  }
  return concatBytes(chunks);
}

const streamed = (open: Open) => (bytes: Uint8Array, guard: SizeGuard) =>
  atOnce(inSlices(open, bytes, guard));

const portableInflate = streamed((emit) => new Inflate(emit));
let nativeInflate: ((bytes: Uint8Array) => Uint8Array | undefined) | undefined;

/** A faster way that the platform has. It gives undefined for a block that is very large or damaged. */
export function setNativeInflate(native: typeof nativeInflate): void {
  nativeInflate = native;
}

export const inflate = (bytes: Uint8Array, guard: SizeGuard): Uint8Array =>
  nativeInflate?.(bytes) ?? portableInflate(bytes, guard);
export const unzstd = streamed((emit) => new Decompress(emit));

/**
 * For bytes that inflate to at most `length`. Java's frames ask for a window of megabytes, which
 * would be allocated for each page, though no match can reach further back than the page is long.
 */
export function unzstdAtMost(bytes: Uint8Array, length: number, guard: SizeGuard): Uint8Array {
  const [flags = 0, window = 0] = bytes.subarray(4, 6);
  const enough = Math.max(Math.ceil(Math.log2(length + 1)) - 10, 0) << 3;
  const statesWindow = bytes[0] === 0x28 && !(flags & 0x20);
  return unzstd(statesWindow && window > enough ? bytes.with(5, enough) : bytes, guard);
}

export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;
export const gzip = (bytes: Uint8Array): Uint8Array => gzipSync(bytes);

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;
const isZstd = (bytes: Uint8Array) => bytes[0] === 0x28 && bytes[1] === 0xb5;

/** By the first two bytes, with which no JSON begins. */
export const isCompressed = (bytes: Uint8Array): boolean => isGzip(bytes) || isZstd(bytes);

/** fflate skips the checksum. The trailer covers the last member, which is usually the only one. */
function* gunzipInSteps(bytes: Uint8Array, guard: SizeGuard): Steps<Uint8Array> {
  const plain = yield* inSlices((emit) => new Gunzip(emit), bytes, guard);
  if (bytes.length < 8) throw new Error("the gzip trailer is missing");
  const trailer = viewOf(bytes.subarray(-8));
  const size = trailer.getUint32(4, true);
  let checksum = 0;
  for (let at = Math.max(plain.length - size, 0); at < plain.length; at += CHECKED_BYTES) {
    checksum = CRC32.buf(plain.subarray(at, at + CHECKED_BYTES), checksum);
    yield;
  }
  if (size > plain.length || checksum >>> 0 !== trailer.getUint32(0, true))
    throw new Error("the gzip checksum does not match");
  return plain;
}

export const gunzip = (bytes: Uint8Array, guard: SizeGuard): Uint8Array =>
  atOnce(gunzipInSteps(bytes, guard));

/** A metadata file's text. Writers disagree on the names of compressed ones, so the bytes tell. */
export function* uncompressed(bytes: Uint8Array, guard: SizeGuard): Steps<Uint8Array> {
  if (isZstd(bytes)) return yield* inSlices((emit) => new Decompress(emit), bytes, guard);
  return isGzip(bytes) ? yield* gunzipInSteps(bytes, guard) : bytes;
}

export function unsnappy(bytes: Uint8Array, guard: SizeGuard): Uint8Array {
  let size = 0;
  for (const [index, byte] of bytes.subarray(0, 5).entries()) {
    size += (byte & 0x7f) * 128 ** index;
    if (byte < 0x80) break;
  }
  guard(size);
  const plain = new Uint8Array(size);
  snappyUncompress(bytes, plain);
  return plain;
}
