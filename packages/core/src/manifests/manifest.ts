import { z } from "zod";
import type { AvroRecord } from "../formats/avro/codec.ts";
import { mapRecords } from "../formats/avro/container.ts";
import { avroColumn } from "../formats/avro/data-file.ts";
import { type AvroFile, isAvro, openAvro, readAvroHeader } from "../formats/avro/framing.ts";
import type { AvroField } from "../formats/avro/schema.ts";
import { parseJson } from "../formats/json.ts";
import { rememberingLast } from "../formats/remember.ts";
import { parseSchema } from "../metadata/schema-json.ts";
import { blame, decoding, fail, problem } from "../problems/problem.ts";
import type { Value } from "../schema/values.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import {
  ENTRY_IDS,
  partitionFieldsOf,
  withFieldIds,
  withFixedAsWritten,
} from "./lenient-schemas.ts";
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
import { BOUND_MAPS, COUNT_MAPS, statisticsIn } from "./statistics.ts";

const STATUSES = ["existing", "added", "deleted"] as const;
const CONTENTS = ["data", "position-deletes", "equality-deletes"] as const;
const HEADER_BYTES = 32 * 1024;
/** What a decoded entry takes in memory, besides its own bytes. */
const ENTRY_BYTES = 900;

/** Snapshot ids and partition values. Counts and sizes fit a number. */
export const entryNeedsBigInt = ({ id }: { id?: number }): boolean =>
  id === 1 || id === 102 || id === 142;

const STATISTIC_IDS: (number | undefined)[] = Object.values({ ...COUNT_MAPS, ...BOUND_MAPS }).map(
  ([id]) => id,
);
const isStatistic = ({ id, type }: AvroField) =>
  type.kind === "array" && STATISTIC_IDS.includes(id);

const schemaIn = rememberingLast((text) => parseSchema(parseJson(text)));

/** The schema in a manifest's header only labels it, so one that cannot be read is left out. */
export function headerSchema(header: ReadonlyMap<string, string>): Schema | undefined {
  try {
    const schema = schemaIn(header.get("schema") ?? "");
    const stated = Number.parseInt(header.get("schema-id") ?? "", 10);
    const agrees = Number.isNaN(stated) || stated === schema["schema-id"];
    return agrees ? schema : { ...schema, "schema-id": stated };
  } catch {
    return undefined;
  }
}

/** Reads ever more of a file's start, until `find` finds in it what it needs. */
export async function findAtStart<T>(
  files: TableFiles,
  path: string,
  firstLength: number,
  find: (bytes: Uint8Array) => T | undefined,
): Promise<T> {
  for (let length = firstLength; ; length *= 8) {
    const bytes = await files.range(path, 0, length);
    const found = find(bytes);
    if (found) return found;
    if (bytes.length < length) fail("file_cut", { file: files.resolve(path), size: bytes.length });
  }
}

/** Reads no more of a manifest than its header. */
export function readManifestHeader(files: TableFiles, path: string) {
  const decode = async () => {
    const { header } = await findAtStart(files, path, HEADER_BYTES, readAvroHeader);
    const specId = Number(header.get("partition-spec-id") ?? 0);
    return { specId, schemaId: headerSchema(header)?.["schema-id"] ?? null };
  };
  return files.decoded(path, "header", decode, () => 100);
}

const specShape = z.array(z.object({ "field-id": z.int().optional() }));

function partitionReader({ schema, header }: AvroFile) {
  const idInSpec = (index: number) =>
    specShape.safeParse(parseJson(header.get("partition-spec") ?? "[]")).data?.[index]?.[
      "field-id"
    ];
  const columns = partitionFieldsOf(schema).map((field, index) => ({
    id: field.id ?? idInSpec(index) ?? 1000 + index,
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

/** An entry that a manifest only carries over must state its own, unless it is from format v1. */
export function sequenceNumberOf(listed: ManifestFile, stated: number | null, isExisting: boolean) {
  const inherits = !isExisting || listed.sequenceNumber === 0;
  return present(stated ?? (inherits ? listed.sequenceNumber : null), "sequence_number");
}

function entryReader(manifest: ManifestFile, avro: AvroFile, notices: Problem[]) {
  const partitionOf = partitionReader(avro);
  return (record: AvroRecord, details: ManifestEntry["details"]): ManifestEntry => {
    const file = present(recordAt(record, 2), "data_file");
    const status = present(STATUSES[numberAt(record, 0) ?? -1], "status");
    const content = present(CONTENTS[numberAt(file, 134) ?? 0], "content");
    if ((content === "data") !== (manifest.content === "data")) {
      throw new Error(`a manifest of ${manifest.content} lists a file of ${content}`);
    }
    const [offset, length] = [numberAt(file, 144), numberAt(file, 145)];
    return {
      status,
      snapshotId: bigintAt(record, 1)?.toString() ?? manifest.addedSnapshotId,
      sequenceNumber: sequenceNumberOf(manifest, numberAt(record, 3), status === "existing"),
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
      notices,
      details,
    };
  };
}

const detailsOf = (whole: () => AvroRecord, file: string) => () => {
  try {
    const record = whole();
    return { record, statistics: statisticsIn(record) };
  } catch (error) {
    return blame(file, error);
  }
};

const rowsIn = ({ rows: { added, existing, deleted } }: ManifestFile) =>
  added === null || existing === null || deleted === null ? undefined : added + existing + deleted;

/** The entries in some or all of a manifest's blocks. */
export async function decodeEntries(stated: AvroFile, listed: ManifestFile) {
  const identified = withFieldIds(stated, ENTRY_IDS);
  const avro = await withFixedAsWritten(identified, rowsIn(listed));
  const file = avro.path;
  const entryOf = entryReader(listed, avro, [
    ...(identified === stated ? [] : [problem("manifest_without_ids", { file })]),
    ...(avro === identified ? [] : [problem("fixed_with_length", { file })]),
    ...(listed.keyMetadata?.length ? [problem("key_metadata_unused", { file })] : []),
  ]);
  let heldBytes = 0;
  const options = { needsBigInt: entryNeedsBigInt, isDeferred: isStatistic };
  const entries = await mapRecords(avro, options, (record, whole, size) => {
    heldBytes += size + ENTRY_BYTES;
    return entryOf(record, detailsOf(whole, avro.path));
  });
  return { avroSchema: avro.schema, schema: headerSchema(avro.header), entries, heldBytes };
}

/** A whole manifest's bytes, and what its row of the list says that they hold. */
export async function fetchManifest(files: TableFiles, listed: ManifestFile, file: string) {
  const { added, existing } = listed.files;
  const bytes = await files.bytes(listed.path, listed.length);
  if (listed.keyMetadata?.length && !isAvro(bytes)) fail("file_encrypted", { file });
  return { bytes, file, atLeast: (added ?? 0) + (existing ?? 0), rows: rowsIn(listed) };
}

/** Entries inherit from the list's row, so that is part of what was decoded. */
export const inheritanceOf = ({ sequenceNumber, addedSnapshotId }: ManifestFile): string =>
  `${sequenceNumber} ${addedSnapshotId}`;

/** For one pass over many manifests, which would push all else out of the cache. */
export async function readManifestOnce(files: TableFiles, manifest: ManifestFile) {
  const file = files.resolve(manifest.path);
  return decoding(file, async () => {
    const { bytes, atLeast } = await fetchManifest(files, manifest, file);
    return decodeEntries(openAvro(bytes, file, atLeast), manifest);
  });
}

export function readManifest(files: TableFiles, manifest: ManifestFile): Promise<Manifest> {
  const decode = () => readManifestOnce(files, manifest);
  const aspect = `entries ${inheritanceOf(manifest)}`;
  return files.decoded(manifest.path, aspect, decode, ({ heldBytes }) => heldBytes);
}
