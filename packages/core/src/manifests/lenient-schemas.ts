import { AvroCursor } from "../formats/avro/cursor.ts";
import { type AvroFile, eachRecord } from "../formats/avro/framing.ts";
import { type AvroType, keyOf } from "../formats/avro/schema.ts";
import { fieldsOf, numberTo, type Reader } from "../formats/avro/steps.ts";
import { isBug } from "../problems/problem.ts";

/** Manifests and lists whose Avro schema is not what the spec says, and that Iceberg Java reads. */

const idsOf = (text: string) =>
  new Map(
    text
      .trim()
      .split(/\s+/)
      .map((pair) => [pair.replace(/:.*/, ""), Number(pair.replace(/.*:/, ""))]),
  );

export const ENTRY_IDS = idsOf(`
  status:0 snapshot_id:1 data_file:2 sequence_number:3 file_sequence_number:4 content:134
  file_path:100 file_format:101 partition:102 record_count:103 file_size_in_bytes:104
  column_sizes:108 value_counts:109 null_value_counts:110 nan_value_counts:137 lower_bounds:125
  upper_bounds:128 key_metadata:131 split_offsets:132 equality_ids:135 sort_order_id:140
  first_row_id:142 referenced_data_file:143 content_offset:144 content_size_in_bytes:145`);

export const LIST_IDS = idsOf(`
  manifest_path:500 manifest_length:501 partition_spec_id:502 content:517 sequence_number:515
  min_sequence_number:516 added_snapshot_id:503 added_files_count:504 existing_files_count:505
  deleted_files_count:506 added_data_files_count:504 existing_data_files_count:505
  deleted_data_files_count:506 added_rows_count:512 existing_rows_count:513 deleted_rows_count:514
  partitions:507 contains_null:509 contains_nan:518 lower_bound:510 upper_bound:511
  key_metadata:519 first_row_id:520`);

const [DATA_FILE, PARTITION, RECORD_COUNT] = [2, 102, 103];

function named(type: AvroType, ids: ReadonlyMap<string, number>): AvroType {
  const fields = type.fields.map((field) => {
    const id = field.id ?? ids.get(field.name);
    if (id === undefined) return field;
    // A partition's fields have the user's names.
    return {
      ...field,
      id,
      key: keyOf(id),
      type: id === PARTITION ? field.type : named(field.type, ids),
    };
  });
  return { ...type, fields, items: type.items && named(type.items, ids) };
}

const namedSchemas = new WeakMap<AvroType, AvroType>();

/** The file itself if its schema has field ids, and else with those that its names stand for. */
export function withFieldIds(avro: AvroFile, ids: ReadonlyMap<string, number>): AvroFile {
  if (avro.schema.fields.some(({ id }) => id !== undefined)) return avro;
  const schema = namedSchemas.get(avro.schema) ?? named(avro.schema, ids);
  namedSchemas.set(avro.schema, schema);
  return { ...avro, schema };
}

const member = (type: AvroType | undefined, id: number) =>
  type?.fields.find((field) => field.id === id)?.type;

export const partitionFieldsOf = (entry: AvroType) =>
  member(member(entry, DATA_FILE), PARTITION)?.fields ?? [];

const isPlainFixed = ({ kind, attributes }: AvroType) =>
  kind === "fixed" && !attributes.logicalType;

export const hasFixedPartition = (entry: AvroType): boolean =>
  partitionFieldsOf(entry).some(({ type }) => isPlainFixed(type));

function withMember(record: AvroType, id: number, edit: (type: AvroType) => AvroType): AvroType {
  const fields = record.fields.map((field) =>
    field.id === id ? { ...field, type: edit(field.type) } : field,
  );
  return { ...record, fields };
}

/** Such a value is read as bytes, and keeps its size in its attributes. */
const withLengths = (entry: AvroType) =>
  withMember(entry, DATA_FILE, (file) =>
    withMember(file, PARTITION, (partition) => ({
      ...partition,
      fields: partition.fields.map((field) =>
        isPlainFixed(field.type) ? { ...field, type: { ...field.type, kind: "bytes" } } : field,
      ),
    })),
  );

const ofItsSize: Reader =
  ({ attributes }) =>
  (cursor) => {
    if (cursor.skipBytes() !== attributes.size) throw new Error("a fixed value has another length");
  };

/** The sum of the entries' record counts, or undefined if the bytes do not fit this schema. */
async function rowsUnder(avro: AvroFile, schema: AvroType): Promise<number | undefined> {
  let rows = 0;
  const sized = partitionFieldsOf(schema).flatMap(({ id, type }) =>
    type.kind === "bytes" && type.attributes.type === "fixed" ? [[id, ofItsSize]] : [],
  );
  const file = fieldsOf({
    [PARTITION]: fieldsOf(Object.fromEntries(sized)),
    [RECORD_COUNT]: numberTo((count) => (rows += count)),
  });
  try {
    const read = fieldsOf({ [DATA_FILE]: file })(schema);
    for (const block of avro.blocks) {
      const cursor = new AvroCursor(await avro.decompress(block));
      eachRecord(cursor.bytes, block.count, () => {
        read(cursor);
        return cursor.at;
      });
    }
    return rows;
  } catch (error) {
    if (isBug(error)) throw error;
    return undefined;
  }
}

/**
 * Iceberg Java writes a length before a `fixed` partition value, and other writers do not. Some
 * bytes fit both ways, and then the rows that the manifest list counts decide.
 */
export async function withFixedAsWritten(avro: AvroFile, listedRows?: number): Promise<AvroFile> {
  if (!hasFixedPartition(avro.schema)) return avro;
  const schema = withLengths(avro.schema);
  const rows = await rowsUnder(avro, schema);
  if (rows === undefined) return avro;
  const isAsStated =
    listedRows !== undefined &&
    rows !== listedRows &&
    (await rowsUnder(avro, avro.schema)) === listedRows;
  return isAsStated ? avro : { ...avro, schema };
}
