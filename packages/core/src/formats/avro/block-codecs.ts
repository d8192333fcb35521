import { concatBytes, viewOf } from "../../schema/bytes.ts";
import { crc32, inflate, type SizeGuard, unsnappy, unzstd } from "../compression.ts";

type BlockCodec = (bytes: Uint8Array, guard: SizeGuard) => Uint8Array | Promise<Uint8Array>;

function snappy(bytes: Uint8Array, guard: SizeGuard): Uint8Array {
  const plain = unsnappy(bytes.subarray(0, -4), guard);
  if (crc32(plain) !== viewOf(bytes).getUint32(bytes.length - 4)) {
    throw new Error("a block's checksum does not match");
  }
  return plain;
}

async function bzip2(bytes: Uint8Array, guard: SizeGuard): Promise<Uint8Array> {
  const { default: bunzip } = await import("seek-bzip");
  let plain: Uint8Array = new Uint8Array(4096);
  let size = 0;
  const writeByte = (byte: number) => {
    if (size === plain.length) {
      guard(size);
      plain = concatBytes([plain, new Uint8Array(size)]);
    }
    plain[size++] = byte;
  };
  bunzip.decode(bytes, { writeByte }, true);
  return plain.subarray(0, size);
}

async function xz(bytes: Uint8Array, guard: SizeGuard): Promise<Uint8Array> {
  const { default: library } = await import("xz-decompress");
  const reader = new library.XzReadableStream(new Blob([bytes.slice()]).stream()).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    guard(size);
    chunks.push(next.value.slice());
  }
  return concatBytes(chunks);
}

/** Every codec of the Avro specification, by its name in a file's header. */
export const BLOCK_CODECS = new Map<string, BlockCodec>([
  ["null", (bytes) => bytes],
  ["deflate", inflate],
  ["snappy", snappy],
  ["zstandard", unzstd],
  ["bzip2", bzip2],
  ["xz", xz],
]);
