import lz4 from "lz4js";
import { fail, inLibrary } from "../../problems/problem.ts";
import { inflate, type SizeGuard, unsnappy, unzstdAtMost } from "../compression.ts";

/** A chunk's header has 23 bits for its length. */
const MOST_CHUNK_BYTES = 2 ** 23;
const LZ4_BEST_RATIO = 255;

type Codec = (bytes: Uint8Array, most: number, guard: SizeGuard) => Uint8Array;

/** An LZ4 block does not state its length. */
const unlz4: Codec = (bytes, most, guard) => {
  const plain = new Uint8Array(Math.min(most, bytes.length * LZ4_BEST_RATIO));
  const length = lz4.decompressBlock(bytes, plain, 0, bytes.length, 0);
  guard(length);
  return plain.subarray(0, length);
};

const NAMES = ["none", "zlib", "snappy", "lzo", "lz4", "zstd", "brotli"];
const CODECS: Record<string, Codec> = {
  zlib: (bytes, _, guard) => inflate(bytes, guard),
  snappy: (bytes, _, guard) => unsnappy(bytes, guard),
  lz4: unlz4,
  zstd: unzstdAtMost,
};

export interface Compression {
  /** The most that a chunk holds. */
  chunkBytes: number;
  inflate(chunk: Uint8Array): Uint8Array;
}

/** Undefined for a file that is not compressed, whose streams have no chunks. */
export function compressionOf(
  file: string,
  kind: number,
  chunkBytes = 256 * 1024,
): Compression | undefined {
  const name = NAMES[kind] ?? `codec ${kind}`;
  if (name === "none") return undefined;
  const codec = CODECS[name] ?? fail("codec_unsupported", { file, codec: name });
  if (chunkBytes > MOST_CHUNK_BYTES) throw new Error(`it claims chunks of ${chunkBytes} bytes`);
  const guard = (size: number) => {
    if (size > chunkBytes) throw new Error(`a chunk inflates beyond its ${chunkBytes} bytes`);
  };
  return { chunkBytes, inflate: (chunk) => inLibrary(() => codec(chunk, chunkBytes, guard)) };
}
