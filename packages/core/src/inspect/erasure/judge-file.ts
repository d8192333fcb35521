import { avroColumn } from "../../formats/avro/data-file.ts";
import { readAvroHeader, schemaOf } from "../../formats/avro/framing.ts";
import type { StoredField } from "../../formats/stored.ts";
import { type Presence, presenceOf } from "../../manifests/census.ts";
import { findAtStart } from "../../manifests/manifest.ts";
import type { ManifestEntry } from "../../manifests/model.ts";
import type { ColumnStatistics } from "../../manifests/statistics.ts";
import { schemaOfFiles } from "../../manifests/tally.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { decoding } from "../../problems/problem.ts";
import { openDataFile } from "../../scan/data-file.ts";
import { hasFieldIds } from "../../scan/field-ids.ts";
import type { Schema } from "../../shapes/schema.ts";
import type { TableFiles } from "../../storage/table-files.ts";
import type { Target } from "./target.ts";

const AVRO_HEADER_BYTES = 16 * 1024;

/**
 * A file's own schema can settle `unknown`, and `outside`, which is only likely since a writer may go
 * on with an old schema. The others are final.
 */
export type Verdict = Presence | "none" | "maybe";

/** What a manifest tells of one of its live data or delete files. */
export function judgeEntry(
  metadata: TableMetadata,
  { fieldId, ids, specIds, defaultSchemaIds }: Target,
  entry: ManifestEntry,
  columns: Map<number, ColumnStatistics>,
  manifestSchema: Schema | undefined,
): Verdict {
  // A partition's values are in its files' paths too, and so inside its position deletes.
  if (specIds.has(entry.specId) || entry.equalityIds.some((id) => ids.includes(id)))
    return "stored";
  if (entry.format === "puffin") return "none";
  const { values, nulls } = columns.get(fieldId) ?? {};
  // Some writers repeat the schema in each file, and with it any default.
  if (ids.length === 1 && values === entry.records && nulls === values)
    return defaultSchemaIds.size ? "maybe" : "none";
  const commit = { ...entry, isAdded: entry.status === "added", ids: [...columns.keys()] };
  const schema = schemaOfFiles(metadata, commit, () => manifestSchema);
  return presenceOf(metadata, { columns, schema }, fieldId, ids);
}

export const canOpen = ({ format }: ManifestEntry) => ["parquet", "orc", "avro"].includes(format);

async function storedColumns(files: TableFiles, entry: ManifestEntry): Promise<StoredField[]> {
  if (entry.format !== "avro") return (await openDataFile(files, entry)).columns;
  // Opening an Avro file would fetch all of it.
  return decoding(files.resolve(entry.path), async () => {
    const { header } = await findAtStart(files, entry.path, AVRO_HEADER_BYTES, readAvroHeader);
    return schemaOf(header.get("avro.schema") ?? "").fields.map((each) => avroColumn(each).stored);
  });
}

/** What a file's own schema tells. Without field ids it cannot tell, since names come and go. */
export async function judgeFile(
  files: TableFiles,
  { ids }: Target,
  entry: ManifestEntry,
): Promise<Verdict> {
  const columns = await storedColumns(files, entry);
  const holds = ({ id, children }: StoredField): boolean =>
    (id !== undefined && ids.includes(id)) || children.some(holds);
  if (!hasFieldIds(columns)) return "unknown";
  return columns.some(holds) ? "stored" : "none";
}
