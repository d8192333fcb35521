import CRC32 from "crc-32";
import { Gunzip, gzipSync, Inflate } from "fflate";
import { Decompress } from "fzstd";
import { snappyUncompress } from "hyparquet";
import { concatBytes, viewOf } from "../schema/bytes.ts";

/** Called with the size reached so far; throws to stop a file that inflates without end. */
export type SizeGuard = (bytes: number) => void;

interface Stream {
  push(chunk: Uint8Array, final: boolean): void;
}

// Small enough that one slice cannot inflate far past a limit before the guard sees it.
const SLICE_BYTES = 32 * 1024;

function streamed(open: (emit: (chunk: Uint8Array) => void) => Stream) {
  return (bytes: Uint8Array, guard: SizeGuard): Uint8Array => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    const stream = open((chunk) => {
      size += chunk.length;
      guard(size);
      chunks.push(chunk.slice());
    });
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      const end = start + SLICE_BYTES;
      stream.push(bytes.subarray(start, end), end >= bytes.length);
    }
    return concatBytes(chunks);
  };
}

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

const gunzipUnchecked = streamed((emit) => new Gunzip(emit));

export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;
export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
export const gzip = (bytes: Uint8Array): Uint8Array => gzipSync(bytes);

/** What the trailer of gzipped bytes states, which is the size of their last member. */
export const inflatedSize = (bytes: Uint8Array): number =>
  isGzip(bytes) && bytes.length >= 4 ? viewOf(bytes.subarray(-4)).getUint32(0, true) : bytes.length;

/** fflate skips the checksum. The trailer covers the last member, which is usually the only one. */
export function gunzip(bytes: Uint8Array, guard: SizeGuard): Uint8Array {
  const plain = gunzipUnchecked(bytes, guard);
  const trailer = viewOf(bytes.subarray(-8));
  const size = trailer.getUint32(4, true);
  if (
    size > plain.length ||
    crc32(plain.subarray(plain.length - size)) !== trailer.getUint32(0, true)
  ) {
    throw new Error("the gzip checksum does not match");
  }
  return plain;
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
