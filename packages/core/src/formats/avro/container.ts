import { deflateSync } from "fflate";
import { checkLimit } from "../../problems/limits.ts";
import { fail } from "../../problems/problem.ts";
import { compareBytes, concatBytes, fromUtf8, toUtf8 } from "../../schema/bytes.ts";
import { BLOCK_CODECS } from "./block-codecs.ts";
import { type AvroRecord, asBuffer, compileAvro, type NeedsBigInt } from "./codec.ts";
import { type AvroType, parseAvroSchema } from "./schema.ts";

const MAGIC = toUtf8("Obj\x01");
const SYNC_BYTES = 16;

const plainType = (schema: unknown) => compileAvro(parseAvroSchema(schema), () => false);
const headerType = plainType({ type: "map", values: "bytes" });
const longType = plainType("long");

export interface AvroBlock {
  count: number;
  bytes: Uint8Array;
}

export interface AvroFile {
  header: Map<string, string>;
  schema: AvroType;
  blocks: AvroBlock[];
  /** A decoder for this file's blocks. */
  decoder(needsBigInt: NeedsBigInt): (block: AvroBlock) => Promise<AvroRecord[]>;
}

/** The header alone, from the start of a file; undefined if these bytes end before it does. */
export function readAvroHeader(bytes: Uint8Array) {
  if (compareBytes(bytes.subarray(0, MAGIC.length), MAGIC))
    throw new Error("it is not an Avro file");
  const { value, offset } = headerType.decode(asBuffer(bytes), MAGIC.length);
  if (offset < 0) return undefined;
  const pairs = value as { key: string; value: Uint8Array }[];
  return { header: new Map(pairs.map((pair) => [pair.key, fromUtf8(pair.value)])), end: offset };
}

function frameBlocks(bytes: Uint8Array, headerEnd: number): AvroBlock[] | undefined {
  const buffer = asBuffer(bytes);
  const sync = bytes.subarray(headerEnd, headerEnd + SYNC_BYTES);
  const blocks: AvroBlock[] = [];
  let position = headerEnd + SYNC_BYTES;
  while (position < bytes.length) {
    const count = longType.decode(buffer, position);
    if (count.offset < 0) return undefined;
    const size = longType.decode(buffer, count.offset);
    if (size.offset < 0) return undefined;
    if (!(count.value >= 0 && size.value >= 0)) throw new Error(`a bad block at byte ${position}`);
    const end = size.offset + size.value;
    position = end + SYNC_BYTES;
    if (position > bytes.length) return undefined;
    if (compareBytes(bytes.subarray(end, position), sync)) {
      throw new Error(`the sync marker at byte ${end} is wrong`);
    }
    blocks.push({ count: count.value, bytes: bytes.subarray(size.offset, end) });
  }
  return position === bytes.length ? blocks : undefined;
}

/** Frames an Avro object container. Blocks are decoded only when asked for. */
export function openAvro(bytes: Uint8Array, file: string): AvroFile {
  const start = bytes.length < MAGIC.length ? undefined : readAvroHeader(bytes);
  const blocks = start && frameBlocks(bytes, start.end);
  if (!start || !blocks) return fail("file_cut", { file, size: bytes.length });
  const { header } = start;
  const codec = header.get("avro.codec") ?? "null";
  const decompress = BLOCK_CODECS.get(codec) ?? fail("codec_unsupported", { file, codec });
  const schema = parseAvroSchema(JSON.parse(header.get("avro.schema") ?? ""));
  if (schema.kind !== "record") throw new Error("it holds no records");

  const decoder: AvroFile["decoder"] = (needsBigInt) => {
    const type = compileAvro(schema, needsBigInt);
    const guard = (size: number) => checkLimit("blockBytes", size, file);
    return async ({ count, bytes: packed }) => {
      const plain = asBuffer(await decompress(packed, guard));
      const records: AvroRecord[] = [];
      let position = 0;
      while (records.length < count && count <= plain.length && position >= 0) {
        const { value, offset } = type.decode(plain, position);
        records.push(value);
        position = offset;
      }
      if (position !== plain.length || records.length !== count) {
        throw new Error(`a block of ${plain.length} bytes does not hold its ${count} records`);
      }
      return records;
    };
  };
  return { header, schema, blocks, decoder };
}

export async function readAllRecords(file: AvroFile, needsBigInt: NeedsBigInt) {
  const decode = file.decoder(needsBigInt);
  const records: AvroRecord[] = [];
  for (const block of file.blocks) for (const record of await decode(block)) records.push(record);
  return records;
}

/** Writes the schema's own text, because avsc's printer would strip the field ids from it. */
export function writeAvro(
  schema: unknown,
  records: AvroRecord[],
  header: Record<string, string>,
  needsBigInt: NeedsBigInt,
): Uint8Array {
  const type = compileAvro(parseAvroSchema(schema), needsBigInt);
  const entries = { ...header, "avro.schema": JSON.stringify(schema), "avro.codec": "deflate" };
  const pairs = Object.entries(entries).map(([key, text]) => ({
    key,
    value: asBuffer(toUtf8(text)),
  }));
  const sync = crypto.getRandomValues(new Uint8Array(SYNC_BYTES));
  const packed = deflateSync(concatBytes(records.map((record) => type.toBuffer(record))));
  const block = [longType.toBuffer(records.length), longType.toBuffer(packed.length), packed, sync];
  return concatBytes([MAGIC, headerType.toBuffer(pairs), sync, ...(records.length ? block : [])]);
}
