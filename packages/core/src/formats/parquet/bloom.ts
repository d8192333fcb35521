import type { ColumnMetaData, SchemaElement } from "hyparquet";
import { sbbfContains } from "hyparquet/src/bloom.js";
import { deserializeTCompactProtocol } from "hyparquet/src/thrift.js";
import { xxhash64 } from "hyparquet/src/xxhash.js";
import { inLibrary } from "../../problems/problem.ts";
import { fromSigned, toUtf8 } from "../../schema/bytes.ts";
import type { Value } from "../../schema/values.ts";
import type { ByteSource } from "../stored.ts";
import type { Leaf } from "./column-tree.ts";
import { readerAt } from "./page-index.ts";

const BLOCK_BYTES = 32;
const HEADER_BYTES = 64;
/** For more values, one read of the whole filter beats one for each block. */
const BLOCK_READS = 4;

/** The bytes that a writer hashed, if the value has just one stored form. */
function plainBytes(value: Value, { type, type_length: length }: SchemaElement, { convert }: Leaf) {
  if (typeof value === "string") return toUtf8(value);
  if (value instanceof Uint8Array) return value;
  if (typeof value === "boolean" || type === "FLOAT" || type === "DOUBLE") return undefined;
  const whole = BigInt(value);
  if (type === "FIXED_LEN_BYTE_ARRAY") return fromSigned(whole, length);
  if (type !== "INT32" && type !== "INT64") return undefined;
  const bits = type === "INT32" ? 32 : 64;
  const signed = BigInt.asIntN(bits, whole);
  // A unit other than Iceberg's shows in that the next value does not come back.
  const comesBack = (stored: bigint) =>
    BigInt(convert((bits === 32 ? Number(stored) : stored) as never) as bigint);
  const isAsIs = comesBack(signed) === whole && comesBack(1n) === 1n;
  return isAsIs ? fromSigned(signed, bits / 8).reverse() : undefined;
}

/** False only if the chunk's bloom filter rules out every one of the values. */
export async function bloomMayHold(
  source: ByteSource,
  chunk: ColumnMetaData,
  leaf: Leaf,
  values: Value[],
) {
  const [offset, element] = [Number(chunk.bloom_filter_offset), leaf.path.at(-1)?.element];
  if (!offset || !element || element.logical_type?.type === "FLOAT16") return true;
  const hashes = values
    .map((value) => plainBytes(value, element, leaf))
    .flatMap((bytes) => (bytes ? xxhash64(bytes) : []));
  if (hashes.length < values.length) return true;
  const reader = await readerAt(source, offset, HEADER_BYTES);
  const { field_1: size, ...header } = inLibrary(() => deserializeTCompactProtocol(reader));
  // Split blocks, xxHash and no compression: the only kind that there is so far.
  const isKnown = [header.field_2, header.field_3, header.field_4].every(
    (choice) => choice?.field_1,
  );
  const start = offset + reader.offset;
  if (!isKnown || !(size > 0) || size % BLOCK_BYTES || start + size > source.size) return true;
  const whole = hashes.length > BLOCK_READS ? await readerAt(source, start, size) : undefined;
  const found = hashes.map(async (hash) => {
    const at = Number(((hash >> 32n) * BigInt(size / BLOCK_BYTES)) >> 32n) * BLOCK_BYTES;
    const { view } = whole ?? (await readerAt(source, start + at, BLOCK_BYTES));
    const block = Uint32Array.from({ length: 8 }, (_, word) =>
      view.getUint32((whole ? at : 0) + word * 4, true),
    );
    return sbbfContains(block, hash);
  });
  return (await Promise.all(found)).includes(true);
}
