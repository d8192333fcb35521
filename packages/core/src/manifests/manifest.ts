import type { AvroRecord } from "../formats/avro/codec.ts";
import { openAvro, readAllRecords, readAvroHeader } from "../formats/avro/container.ts";
import { avroColumn } from "../formats/avro/data-file.ts";
import type { AvroType } from "../formats/avro/schema.ts";
import { parseJson } from "../formats/json.ts";
import { parseSchema } from "../metadata/schema-json.ts";
import { fail } from "../problems/problem.ts";
import type { Value } from "../schema/values.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import type { Manifest, ManifestEntry, ManifestFile, PartitionValue } from "./model.ts";
import {
  bigintAt,
  bytesAt,
  numberAt,
  numbersAt,
  present,
  recordAt,
  textAt,
} from "./record-fields.ts";

const STATUSES = ["existing", "added", "deleted"] as const;
const CONTENTS = ["data", "position-deletes", "equality-deletes"] as const;
const HEADER_BYTES = 32 * 1024;

/** Snapshot ids and partition values. Counts and sizes fit a number. */
export const entryNeedsBigInt = ({ id }: { id?: number }): boolean => id === 1 || id === 102;

/** The schema in a manifest's header only labels it, so one that cannot be read is left out. */
function headerSchema(header: ReadonlyMap<string, string>): Schema | undefined {
  try {
    const schema = parseSchema(parseJson(header.get("schema") ?? ""));
    const stated = Number.parseInt(header.get("schema-id") ?? "", 10);
    return Number.isNaN(stated) ? schema : { ...schema, "schema-id": stated };
  } catch {
    return undefined;
  }
}

/** Reads no more of a manifest than its header. */
export function readManifestHeader(files: TableFiles, path: string) {
  const decode = async (file: string) => {
    const source = await files.open(path);
    for (let length = HEADER_BYTES; ; length *= 8) {
      const found = readAvroHeader(await source.read(0, Math.min(length, source.size)));
      if (found) return { ...found, schema: headerSchema(found.header), length: source.size };
      if (length >= source.size) fail("file_cut", { file, size: source.size });
    }
  };
  return files.decoded(path, "header", decode, ({ end }) => end * 4);
}

function partitionReader(entryType: AvroType) {
  const member = (type: AvroType | undefined, id: number) =>
    type?.fields.find((field) => field.id === id)?.type;
  const fields = member(member(entryType, 2), 102)?.fields ?? [];
  const columns = fields.map((field, index) => ({
    id: field.id ?? 1000 + index,
    key: field.key,
    ...avroColumn(field),
  }));
  return (record: AvroRecord | null) =>
    new Map<number, PartitionValue>(
      columns.map(({ id, key, stored, read }) => [
        id,
        { type: stored.type, value: read(record?.[key] ?? null) as Value | null },
      ]),
    );
}

function entryReader(manifest: ManifestFile, entryType: AvroType) {
  const partitionOf = partitionReader(entryType);
  return (record: AvroRecord): ManifestEntry => {
    const file = present(recordAt(record, 2), "data_file");
    const status = present(STATUSES[numberAt(record, 0) ?? -1], "status");
    const inherits = status !== "existing" || manifest.sequenceNumber === 0;
    const content = present(CONTENTS[numberAt(file, 134) ?? 0], "content");
    if ((content === "data") !== (manifest.content === "data")) {
      throw new Error(`a manifest of ${manifest.content} lists a file of ${content}`);
    }
    const [offset, length] = [numberAt(file, 144), numberAt(file, 145)];
    return {
      status,
      snapshotId: bigintAt(record, 1)?.toString() ?? manifest.addedSnapshotId,
      sequenceNumber: present(
        numberAt(record, 3) ?? (inherits ? manifest.sequenceNumber : null),
        "sequence_number",
      ),
      content,
      path: present(textAt(file, 100), "file_path"),
      format: present(textAt(file, 101), "file_format").toLowerCase(),
      specId: manifest.specId,
      partition: partitionOf(recordAt(file, 102)),
      records: present(numberAt(file, 103), "record_count"),
      bytes: present(numberAt(file, 104), "file_size_in_bytes"),
      equalityIds: numbersAt(file, 135),
      referencedFile: textAt(file, 143),
      blob: offset === null || length === null ? null : { offset, length },
      encrypted: Boolean(bytesAt(file, 131)?.length),
      record,
    };
  };
}

export function readManifest(files: TableFiles, manifest: ManifestFile): Promise<Manifest> {
  const decode = async (file: string): Promise<Manifest> => {
    if (manifest.keyMetadata?.length) fail("file_encrypted", { file });
    const bytes = await files.bytes(manifest.path);
    const avro = openAvro(bytes, file);
    const records = await readAllRecords(avro, entryNeedsBigInt);
    const { added, existing } = manifest.files;
    // A file cut between two blocks is still valid Avro.
    if (records.length < (added ?? 0) + (existing ?? 0))
      fail("file_cut", { file, size: bytes.length });
    const entries = records.map(entryReader(manifest, avro.schema));
    return {
      header: avro.header,
      avroSchema: avro.schema,
      schema: headerSchema(avro.header),
      entries,
    };
  };
  const bytesOf = ({ entries, schema }: Manifest) =>
    entries.length * (1000 + 400 * Math.min(schema?.fields.length ?? 20, 100));
  // Entries inherit from the list's row, so that is part of what was decoded.
  const aspect = `entries ${manifest.sequenceNumber} ${manifest.addedSnapshotId}`;
  return files.decoded(manifest.path, aspect, decode, bytesOf);
}
