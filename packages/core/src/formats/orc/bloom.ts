import { viewOf } from "../../schema/bytes.ts";
import type { Value } from "../../schema/values.ts";
import type { OrcField } from "./column-tree.ts";
import type { Stripe } from "./stripe.ts";

const INTEGER_KINDS = ["tinyint", "smallint", "int", "bigint", "date"];
const BYTES_KINDS = ["string", "varchar", "binary"];
const MURMUR_SEED = 104_729n;
/** Far more than any rate of false positives needs. */
const MOST_HASHES = 64;

const signed = (value: bigint) => BigInt.asIntN(64, value);
const unsigned = (value: bigint) => BigInt.asUintN(64, value);
const rotated = (value: bigint, by: bigint) =>
  unsigned((value << by) | (unsigned(value) >> (64n - by)));

/** Thomas Wang's, with Java's signed shifts. */
function integerHash(value: bigint): bigint {
  const stirred = (key: bigint, shift: bigint) => signed(key) ^ (signed(key) >> shift);
  const hash = stirred(stirred(stirred((value << 21n) - value - 1n, 24n) * 265n, 14n) * 21n, 28n);
  return hash + (hash << 31n);
}

/** ORC's own Murmur3, of one 64-bit lane, which no library's 128-bit one gives. */
function bytesHash(bytes: Uint8Array): bigint {
  const padded = new Uint8Array(bytes.length + 8);
  padded.set(bytes);
  let hash = MURMUR_SEED;
  for (let at = 0; at < bytes.length; at += 8) {
    const word = viewOf(padded).getBigUint64(at, true);
    hash ^= unsigned(rotated(word * 0x87c37b91114253d5n, 31n) * 0x4cf5ad432745937fn);
    if (at + 8 <= bytes.length) hash = unsigned(rotated(hash, 27n) * 5n + 0x52dce729n);
  }
  hash ^= BigInt(bytes.length);
  for (const factor of [0xff51afd7ed558ccdn, 0xc4ceb9fe1a85ec53n])
    hash = unsigned((hash ^ (hash >> 33n)) * factor);
  return hash ^ (hash >> 33n);
}

function hashOf({ kind = "struct" }: OrcField, value: Value): bigint | undefined {
  if (value instanceof Uint8Array) return BYTES_KINDS.includes(kind) ? bytesHash(value) : undefined;
  return INTEGER_KINDS.includes(kind) ? integerHash(BigInt(value)) : undefined;
}

function holds(bits: Uint8Array, hashes: number, hash: bigint): boolean {
  const [low = 0, high = 0] = [hash, hash >> 32n].map((half) => Number(BigInt.asIntN(32, half)));
  for (let round = 1; round <= hashes; round++) {
    const mixed = (low + round * high) | 0;
    const bit = (mixed < 0 ? ~mixed : mixed) % (bits.length * 8);
    if (!((bits[bit >> 3] ?? 0) & (1 << (bit & 7)))) return false;
  }
  return true;
}

/** For each entry of the row index, false if its bloom filter rules out every one of the values. */
export async function bloomVerdicts(
  stripe: Stripe,
  field: OrcField,
  values: Value[],
): Promise<boolean[] | undefined> {
  // Some releases of the C++ writer hashed numbers wrongly.
  if (stripe.file.javaVersion === Infinity || !stripe.extentOf(field, "bloom")) return undefined;
  const sought = values.flatMap((value) => hashOf(field, value) ?? []);
  if (sought.length < values.length) return undefined;
  return (await stripe.entriesOf(field, "bloom"))?.map((filter) => {
    const [hashes = 0, bits] = [filter.number(1), filter.bytes(3)];
    if (!bits?.length || bits.length % 8 || hashes > MOST_HASHES) return true;
    return sought.some((hash) => holds(bits, hashes, hash));
  });
}
