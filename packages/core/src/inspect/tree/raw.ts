import { type AvroRecord, everyField } from "../../formats/avro/codec.ts";
import { readAllRecords } from "../../formats/avro/container.ts";
import { blocksHolding, openAvro, recordCount } from "../../formats/avro/framing.ts";
import type { AvroType } from "../../formats/avro/schema.ts";
import { parseJson, printJson } from "../../formats/json.ts";
import { withFixedAsWritten } from "../../manifests/lenient-schemas.ts";
import { decoding } from "../../problems/problem.ts";
import { toHex } from "../../schema/bytes.ts";
import type { Raw } from "../../shapes/inspection.ts";
import type { TableFiles } from "../../storage/table-files.ts";

const MAX_LINES = 5000;
const MAX_RECORDS = 10;

/** A statistic takes one line instead of four. */
const PAIR = /\{\n\s+("key": \d+,)\n\s+("value": [^\n{[]+)\n\s+\}/g;

export function rawOf(value: unknown, isPart = false): Raw {
  const lines = printJson(value, "  ")
    .replace(PAIR, "{ $1 $2 }")
    .split("\n", MAX_LINES + 1);
  return {
    text: lines.slice(0, MAX_LINES).join("\n"),
    truncated: isPart || lines.length > MAX_LINES,
  };
}

/** A decoded value with the names that its file gives its fields. */
export function namedValue({ kind, fields, items }: AvroType, value: unknown): unknown {
  if (value === null || value === undefined) return null;
  if (value instanceof Uint8Array) return toHex(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (kind === "array" && items && Array.isArray(value)) {
    return value.map((item) => namedValue(items, item));
  }
  if (kind !== "record") return value;
  const record = value as AvroRecord;
  return Object.fromEntries(
    fields.map(({ name, key, type }) => [name, namedValue(type, record[key])]),
  );
}

function headerValue(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? parseJson(text) : text;
  } catch {
    return text;
  }
}

/** An Avro file's header and first records. */
export async function rawAvro(files: TableFiles, path: string): Promise<Raw> {
  const [file, bytes] = [files.resolve(path), await files.bytes(path)];
  return decoding(file, async () => {
    const avro = await withFixedAsWritten(openAvro(bytes, file));
    const { header, schema, blocks } = avro;
    const first = { ...avro, blocks: blocksHolding(MAX_RECORDS, blocks) };
    const records = await readAllRecords(first, everyField);
    const members = [...header].filter(([key]) => key !== "avro.schema");
    const shown = {
      header: Object.fromEntries(members.map(([key, text]) => [key, headerValue(text)])),
      records: records.slice(0, MAX_RECORDS).map((record) => namedValue(schema, record)),
    };
    return rawOf(shown, recordCount(blocks) > MAX_RECORDS);
  });
}
