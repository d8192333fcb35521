import { checkLimit } from "../../problems/limits.ts";
import { asDamage, fail, inLibrary } from "../../problems/problem.ts";
import { compareBytes, fromUtf8, toUtf8 } from "../../schema/bytes.ts";
import { rememberingLast } from "../remember.ts";
import { BLOCK_CODECS } from "./block-codecs.ts";
import { AvroCursor } from "./cursor.ts";
import { type AvroType, parseAvroSchema } from "./schema.ts";

/** An Avro object container's header and blocks. Nothing here decodes a record. */

export const MAGIC = toUtf8("Obj\x01");
export const SYNC_BYTES = 16;

export interface AvroBlock {
  count: number;
  bytes: Uint8Array;
}

export interface AvroHeader {
  header: Map<string, string>;
  sync: Uint8Array;
  /** Where the first block begins. */
  end: number;
}

export interface AvroFile {
  path: string;
  header: Map<string, string>;
  schema: AvroType;
  blocks: AvroBlock[];
  decompress(block: AvroBlock): Uint8Array | Promise<Uint8Array>;
}

export const isAvro = (bytes: Uint8Array): boolean =>
  !compareBytes(bytes.subarray(0, MAGIC.length), MAGIC);

/** The header alone, from the start of a file; undefined if these bytes end before it does. */
export function readAvroHeader(bytes: Uint8Array): AvroHeader | undefined {
  if (bytes.length < MAGIC.length) return undefined;
  if (!isAvro(bytes)) throw new Error("it is not an Avro file");
  const cursor = new AvroCursor(bytes, MAGIC.length);
  const header = new Map<string, string>();
  for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
    while (count--) header.set(fromUtf8(cursor.takeBytes()), fromUtf8(cursor.takeBytes()));
  }
  const end = cursor.at + SYNC_BYTES;
  return end > bytes.length ? undefined : { header, sync: bytes.slice(cursor.at, end), end };
}

function isSyncAt(bytes: Uint8Array, at: number, sync: Uint8Array): boolean {
  for (let index = 0; index < SYNC_BYTES; index++) {
    if (bytes[at + index] !== sync[index]) return false;
  }
  return true;
}

/** The block at the cursor, which then stands behind it; undefined if the bytes end first. */
function nextBlock(cursor: AvroCursor, sync: Uint8Array): AvroBlock | undefined {
  const { bytes, at: start } = cursor;
  const count = cursor.long();
  const size = cursor.long();
  const { at, isPastEnd } = cursor;
  cursor.at = start;
  if (isPastEnd) return undefined;
  if (count < 0 || size < 0) throw new Error(`a bad block at byte ${start}`);
  const syncAt = at + size;
  if (syncAt + SYNC_BYTES > bytes.length) return undefined;
  if (!isSyncAt(bytes, syncAt, sync)) throw new Error(`the sync marker at byte ${syncAt} is wrong`);
  cursor.at = syncAt + SYNC_BYTES;
  return { count, bytes: bytes.subarray(at, syncAt) };
}

function blocksAt(cursor: AvroCursor, sync: Uint8Array): AvroBlock[] {
  const blocks: AvroBlock[] = [];
  for (;;) {
    const block = nextBlock(cursor, sync);
    if (!block) return blocks;
    blocks.push(block);
  }
}

/** The whole blocks from `start` on, and where the last of them ends. */
export function blocksFrom(bytes: Uint8Array, start: number, sync: Uint8Array) {
  const cursor = new AvroCursor(bytes, start);
  return { blocks: blocksAt(cursor, sync), end: cursor.at };
}

/** The whole blocks in bytes from anywhere in a file. Its sync marker shows where one begins. */
export function blocksWithin(bytes: Uint8Array, sync: Uint8Array): AvroBlock[] {
  for (let at = 0; at < bytes.length; at++) {
    if (isSyncAt(bytes, at, sync)) return blocksFrom(bytes, at + SYNC_BYTES, sync).blocks;
  }
  return [];
}

// A table's manifests nearly all have the same schema.
export const schemaOf = rememberingLast((text) => parseAvroSchema(JSON.parse(text)));

/** Some or all of a file's blocks, with what it takes to decode them. */
export function avroFileOf(
  { header }: Pick<AvroHeader, "header">,
  blocks: AvroBlock[],
  file: string,
): AvroFile {
  const codec = header.get("avro.codec") ?? "null";
  const decompress = BLOCK_CODECS.get(codec) ?? fail("codec_unsupported", { file, codec });
  const schema = schemaOf(header.get("avro.schema") ?? "");
  if (schema.kind !== "record") throw new Error("it holds no records");
  const guard = (size: number) => checkLimit("blockBytes", size, file);
  return {
    path: file,
    header,
    schema,
    blocks,
    decompress({ bytes }) {
      const plain = inLibrary(() => decompress(bytes, guard));
      return plain instanceof Promise ? plain.catch(asDamage) : plain;
    },
  };
}

/** A file cut between two blocks is still valid Avro, and shows only in having fewer than `atLeast` records. */
export function openAvro(bytes: Uint8Array, file: string, atLeast = 0): AvroFile {
  const start = readAvroHeader(bytes);
  const framed = start && blocksFrom(bytes, start.end, start.sync);
  if (!start || framed?.end !== bytes.length || recordCount(framed.blocks) < atLeast)
    return fail("file_cut", { file, size: bytes.length });
  return avroFileOf(start, framed.blocks, file);
}

export const recordCount = (blocks: AvroBlock[]): number =>
  blocks.reduce((sum, { count }) => sum + count, 0);

/** The first blocks, as many as hold this number of records. */
export function blocksHolding(records: number, blocks: AvroBlock[]): AvroBlock[] {
  let held = 0;
  return blocks.filter(({ count }) => {
    held += count;
    return held - count < records;
  });
}

/**
 * Gives `take` each block in order, inflated. PyIceberg writes a block for each record, so nothing is
 * awaited unless the codec needs it, and the loop is a builtin's, which need not be compiled.
 */
export async function eachBlock(
  { blocks, decompress }: AvroFile,
  take: (plain: Uint8Array, count: number) => void,
): Promise<void> {
  let pending: Promise<Uint8Array> | undefined;
  const waitsAt = blocks.findIndex((block) => {
    const plain = decompress(block);
    if (plain instanceof Promise) pending = plain;
    else take(plain, block.count);
    return pending !== undefined;
  });
  for (const block of pending ? blocks.slice(waitsAt) : []) {
    take(await (pending ?? decompress(block)), block.count);
    pending = undefined;
  }
}

/** Calls `next` for each of a block's records. It gives the place behind that record, or -1. */
export function eachRecord(plain: Uint8Array, count: number, next: (at: number) => number): void {
  let [at, left] = [0, count];
  for (; left > 0 && count <= plain.length && at >= 0 && at <= plain.length; left--) at = next(at);
  if (at !== plain.length || left) {
    throw new Error(`a block of ${plain.length} bytes does not hold its ${count} records`);
  }
}
