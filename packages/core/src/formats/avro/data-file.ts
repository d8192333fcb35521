import { decoding } from "../../problems/problem.ts";
import { toSigned } from "../../schema/bytes.ts";
import type { DataFileReader, StoredField, StoredValue } from "../stored.ts";
import { variantText } from "../variant/binary.ts";
import { type AvroRecord, everyField } from "./codec.ts";
import { readAllRecords } from "./container.ts";
import { type AvroBlock, openAvro, recordCount } from "./framing.ts";
import { type AvroField, type AvroType, idOf } from "./schema.ts";

export interface AvroColumn {
  stored: StoredField;
  read(decoded: unknown): StoredValue;
}

type Convert = (decoded: never) => StoredValue;
const asIs: Convert = (decoded) => decoded;
const fromMillis: Convert = (millis: number | bigint) => BigInt(millis) * 1000n;

function primitive({ kind, attributes }: AvroType): [type: string, convert: Convert] {
  const timestamp = attributes["adjust-to-utc"] === true ? "timestamptz" : "timestamp";
  switch (attributes.logicalType) {
    case "decimal":
      return [`decimal(${attributes.precision}, ${attributes.scale ?? 0})`, toSigned];
    case "date":
      return ["date", asIs];
    case "time-millis":
      return ["time", fromMillis];
    case "time-micros":
      return ["time", asIs];
    case "timestamp-millis":
    case "local-timestamp-millis":
      return [timestamp, fromMillis];
    case "timestamp-micros":
    case "local-timestamp-micros":
      return [timestamp, asIs];
    case "timestamp-nanos":
    case "local-timestamp-nanos":
      return [`${timestamp}_ns`, asIs];
  }
  if (kind === "fixed") {
    return [attributes.logicalType === "uuid" ? "uuid" : `fixed[${attributes.size}]`, asIs];
  }
  return [{ bytes: "binary", enum: "string", null: "unknown" }[kind] ?? kind, asIs];
}

const structOf = (fields: AvroField[]) => {
  const columns = fields.map(avroColumn);
  const convert = (record: AvroRecord) =>
    columns.map((column, index) => column.read(record[fields[index]?.key ?? ""]));
  return { children: columns.map((column) => column.stored), convert };
};

function nested(type: AvroType): [type: string, convert: Convert, children: StoredField[]] {
  const { kind, items, attributes, fields } = type;
  if (attributes.logicalType === "variant") {
    const part = (record: AvroRecord, name: string) =>
      record[fields.find((field) => field.name === name)?.key ?? ""] as Uint8Array;
    const convert = (record: AvroRecord) =>
      variantText(part(record, "metadata"), part(record, "value"));
    return ["variant", convert, []];
  }
  if (!items) {
    const { children, convert } = structOf(fields);
    return ["struct", convert, children];
  }
  if (kind === "array" && attributes.logicalType !== "map") {
    const id = idOf(attributes["element-id"]);
    const element = avroColumn({ id, name: "element", key: "", type: items });
    return ["list", (list: unknown[]) => list.map(element.read), [element.stored]];
  }
  const text = { ...type, kind: "string", items: undefined, nullBranch: undefined, attributes: {} };
  const { children, convert } = structOf(
    kind === "array"
      ? items.fields
      : [
          { id: idOf(attributes["key-id"]), name: "key", key: "key", type: text },
          { id: idOf(attributes["value-id"]), name: "value", key: "value", type: items },
        ],
  );
  return ["map", (pairs: AvroRecord[]) => pairs.map(convert), children];
}

/** An Avro field in Iceberg's terms. Its longs must have been decoded as bigints. */
export function avroColumn({ id, name, type: avroType }: AvroField): AvroColumn {
  const isNested = avroType.kind === "record" || avroType.items;
  const [type, convert, children = []] = isNested ? nested(avroType) : primitive(avroType);
  return {
    stored: { id, name, type, required: avroType.nullBranch === undefined, children },
    read: (decoded) => (decoded === null ? null : convert(decoded as never)),
  };
}

export function openAvroData(bytes: Uint8Array, path: string): DataFileReader {
  const file = openAvro(bytes, path);
  const { children, convert } = structOf(file.schema.fields);
  const decode = (block: AvroBlock) => readAllRecords({ ...file, blocks: [block] }, everyField);

  async function readRows(start: number, count: number): Promise<StoredValue[][]> {
    const rows: StoredValue[][] = [];
    let first = 0;
    for (const block of file.blocks) {
      if (first + block.count > start && first < start + count) {
        const wanted = (await decode(block)).slice(
          Math.max(start - first, 0),
          start + count - first,
        );
        for (const record of wanted) rows.push(convert(record));
      }
      first += block.count;
    }
    return rows;
  }

  let rowBytes: Promise<number> | undefined;
  async function measure() {
    const first = file.blocks.find(({ count }) => count > 0);
    return first ? (await file.decompress(first)).length / first.count : 0;
  }

  // Avro is stored by row, so the columns of one range share one decoding.
  let last: { range: string; rows: Promise<StoredValue[][]> } | undefined;
  return {
    columns: children,
    rowCount: recordCount(file.blocks),
    notices: [],
    rowBytes: () => (rowBytes ??= decoding(path, measure)),
    async read(column, start, count) {
      const range = `${start}+${count}`;
      if (last?.range !== range)
        last = { range, rows: decoding(path, () => readRows(start, count)) };
      return (await last.rows).map((row) => row[column] ?? null);
    },
  };
}
