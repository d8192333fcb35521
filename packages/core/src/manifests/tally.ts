import type { AvroRecord } from "../formats/avro/codec.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { findSchema, findSnapshot } from "../metadata/snapshots.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { readManifest } from "./manifest.ts";
import { isLive, type Manifest, type ManifestEntry, type ManifestFile } from "./model.ts";
import { numberAt, recordAt, recordsAt } from "./record-fields.ts";
import { BOUND_MAPS, COUNT_MAPS } from "./statistics.ts";

const MAPS = [...Object.values(COUNT_MAPS), ...Object.values(BOUND_MAPS)];

/** What a manifest tells of the columns in a data file, without the file being opened. */
export interface Evidence {
  /** The field ids that have any statistic. */
  ids: ReadonlySet<number>;
  /** The schema under which it was committed, if that is known and agrees with its statistics. */
  schema: Schema | undefined;
}

/** Live data files with the same evidence, and their sums by field id. */
export interface Tally extends Evidence {
  files: number;
  records: number;
  bytes: Map<number, number>;
  nulls: Map<number, number>;
}

const fileOf = (entry: ManifestEntry) => recordAt(entry.record, 2) ?? {};

export function evidenceOf(
  metadata: TableMetadata,
  manifest: Manifest,
  entry: ManifestEntry,
): Evidence {
  const file = fileOf(entry);
  const ids = new Set<number>();
  for (const [mapId, keyId] of MAPS) {
    for (const pair of recordsAt(file, mapId) ?? []) {
      const id = numberAt(pair, keyId);
      if (id !== null) ids.add(id);
    }
  }
  // A merged manifest carries older files, so its own schema speaks only for those it added.
  const schema =
    findSchema(metadata, findSnapshot(metadata, entry.snapshotId)?.schemaId ?? null) ??
    (entry.status === "added" ? manifest.schema : undefined);
  const fields = schema && fieldsById(schema);
  return { ids, schema: [...ids].every((id) => fields?.has(id)) ? schema : undefined };
}

function addCounts(
  sums: Map<number, number>,
  file: AvroRecord,
  [mapId, keyId, valueId]: readonly [number, number, number],
) {
  for (const pair of recordsAt(file, mapId) ?? []) {
    const [id, count] = [numberAt(pair, keyId), numberAt(pair, valueId)];
    // Some writers record -1 for a count that they do not know.
    if (id !== null && count !== null && count >= 0) sums.set(id, (sums.get(id) ?? 0) + count);
  }
}

/** A manifest in a few sums. They are kept, so that a later census reads only new manifests. */
export function tallyManifest(files: TableFiles, metadata: TableMetadata, listed: ManifestFile) {
  async function count(): Promise<Tally[]> {
    const manifest = await readManifest(files, listed);
    const tallies = new Map<string, Tally>();
    for (const entry of manifest.entries.filter(isLive)) {
      const { ids, schema } = evidenceOf(metadata, manifest, entry);
      const origin = schema && (schema === manifest.schema ? "header" : schema["schema-id"]);
      const key = `${origin} ${[...ids]}`;
      const tally = tallies.get(key) ?? {
        ids,
        schema,
        files: 0,
        records: 0,
        bytes: new Map(),
        nulls: new Map(),
      };
      tallies.set(key, tally);
      tally.files++;
      tally.records += entry.records;
      addCounts(tally.bytes, fileOf(entry), COUNT_MAPS.bytes);
      addCounts(tally.nulls, fileOf(entry), COUNT_MAPS.nulls);
    }
    return [...tallies.values()];
  }
  const bytesOf = (tallies: Tally[]) =>
    tallies.reduce((sum, { ids }) => sum + 500 + 120 * ids.size, 100);
  return files.decoded(listed.path, "tally", count, bytesOf);
}
