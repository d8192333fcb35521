import { deflateSync } from "fflate";
import { pacer } from "../../problems/cancel.ts";
import { checkLimit } from "../../problems/limits.ts";
import { inLibrary } from "../../problems/problem.ts";
import { concatBytes, toUtf8 } from "../../schema/bytes.ts";
import { type AvroRecord, asBuffer, compileAvro, type FieldTest } from "./codec.ts";
import { type AvroFile, eachRecord, MAGIC, recordCount, SYNC_BYTES, schemaOf } from "./framing.ts";
import { parseAvroSchema } from "./schema.ts";

const BLOCK_RECORDS = 100;

const never = () => false;
const plainType = (schema: unknown) => compileAvro(parseAvroSchema(schema), never);
const headerType = plainType({ type: "map", values: "bytes" });
const longType = plainType("long");

/** Decodes every record of the file's blocks, letting other work run in between. */
export async function readAllRecords(file: AvroFile, needsBigInt: FieldTest) {
  return mapRecords(file, { needsBigInt }, (record) => record);
}

/** What `make` makes of each record. Fields that are `deferred` are null in it, until `whole` is called. */
export async function mapRecords<T>(
  file: AvroFile,
  { needsBigInt, isDeferred }: { needsBigInt: FieldTest; isDeferred?: FieldTest },
  make: (record: AvroRecord, whole: () => AvroRecord, size: number) => T,
): Promise<T[]> {
  checkLimit("avroRecords", recordCount(file.blocks), file.path);
  const type = compileAvro(file.schema, needsBigInt, isDeferred);
  const pace = pacer();
  const made: T[] = [];
  let inflated = 0;
  for (const block of file.blocks) {
    await pace();
    const plain = asBuffer(await file.decompress(block));
    inflated += plain.length;
    checkLimit("wholeFileBytes", inflated, file.path);
    const wholeAt = (at: number) => () =>
      inLibrary(() => compileAvro(file.schema, needsBigInt).decode(plain, at).value);
    eachRecord(plain, block.count, (at) => {
      const { value, offset } = inLibrary(() => type.decode(plain, at));
      if (offset >= 0) made.push(make(value, wholeAt(at), offset - at));
      return offset;
    });
  }
  return made;
}

/** Writes the schema's own text, because avsc's printer would strip the field ids from it. */
export function writeAvro(
  schema: unknown,
  records: AvroRecord[],
  header: Record<string, string>,
  needsBigInt: FieldTest,
): Uint8Array {
  const text = JSON.stringify(schema);
  const type = compileAvro(schemaOf(text), needsBigInt);
  const entries = { ...header, "avro.schema": text, "avro.codec": "deflate" };
  const pairs = Object.entries(entries).map(([key, text]) => ({
    key,
    value: asBuffer(toUtf8(text)),
  }));
  const sync = crypto.getRandomValues(new Uint8Array(SYNC_BYTES));
  const blocks: Uint8Array[] = [];
  for (let start = 0; start < records.length; start += BLOCK_RECORDS) {
    const some = records.slice(start, start + BLOCK_RECORDS);
    const packed = deflateSync(concatBytes(some.map((record) => type.toBuffer(record))));
    blocks.push(longType.toBuffer(some.length), longType.toBuffer(packed.length), packed, sync);
  }
  return concatBytes([MAGIC, headerType.toBuffer(pairs), sync, ...blocks]);
}
