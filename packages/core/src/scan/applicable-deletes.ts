import pLimit from "p-limit";
import { decodeBound } from "../manifests/bounds.ts";
import { liveEntries, liveManifests } from "../manifests/live-files.ts";
import { inheritanceOf } from "../manifests/manifest.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, specById } from "../metadata/specs.ts";
import { toHex } from "../schema/bytes.ts";
import type { Scannable } from "./file-scan.ts";

const READS_AT_ONCE = 32;
const ENTRY_BYTES = 1200;

/** Equal for equal partitions, even if one manifest stores a value in a wider type. */
function partitionKey({ specId, partition }: ManifestEntry): string {
  const values = [...partition.values()].map(({ value }) => {
    if (value instanceof Uint8Array) return toHex(value);
    return value === null ? null : Object.is(value, -0) ? "-0" : String(value);
  });
  return JSON.stringify([specId, values]);
}

function scopeOf(metadata: TableMetadata, entry: ManifestEntry): string {
  if (entry.content === "position-deletes") {
    return entry.referencedFile === null ? partitionKey(entry) : `file ${entry.referencedFile}`;
  }
  return activeFields(specById(metadata, entry.specId)).length ? partitionKey(entry) : "all";
}

export const isDeletionVector = (entry: ManifestEntry): boolean => entry.format === "puffin";

/** Types whose bounds every writer orders alike, and as what to read them, widened or not. */
const ORDERED: Record<string, string> = {
  int: "long",
  long: "long",
  date: "date",
  timestamp: "timestamp",
  timestamptz: "timestamptz",
};

/** Whether the manifest list shows that none of a manifest's files is in this file's partition. */
function liesElsewhere(metadata: TableMetadata, manifest: ManifestFile, data: ManifestEntry) {
  if (manifest.specId !== data.specId) return false;
  return specById(metadata, data.specId).fields.some(({ fieldId }, index) => {
    const { type = "", value = null } = data.partition.get(fieldId) ?? {};
    const { lower, upper } = manifest.partitions?.[index] ?? {};
    const readAs = ORDERED[type];
    if (!readAs || value === null || !lower || !upper) return false;
    const [least, greatest] = [decodeBound(readAs, lower), decodeBound(readAs, upper)];
    return least !== undefined && greatest !== undefined && (value < least || value > greatest);
  });
}

export interface Delete {
  manifest: ManifestFile;
  entry: ManifestEntry;
}

function deletesByScope({ files, metadata }: Scannable, manifest: ManifestFile) {
  async function index() {
    const byScope = new Map<string, ManifestEntry[]>();
    const entries = await liveEntries(files, manifest);
    for (const entry of entries) {
      const scope = scopeOf(metadata, entry);
      const inScope = byScope.get(scope) ?? [];
      inScope.push(entry);
      byScope.set(scope, inScope);
    }
    return { byScope, count: entries.length };
  }
  const aspect = `scopes ${inheritanceOf(manifest)}`;
  return files.decoded(manifest.path, aspect, index, ({ count }) => 100 + count * ENTRY_BYTES);
}

export type DeleteIndex = (data: ManifestEntry) => Promise<Delete[]>;

/** Tells which of a snapshot's delete files apply to a data file. Only manifests that may hold one are read. */
export function deleteIndexOf(table: Scannable, listed: ManifestFile[]): DeleteIndex {
  const manifests = liveManifests(listed, "deletes");
  const limit = pLimit(READS_AT_ONCE);
  return async (data) => {
    const scopes = ["all", partitionKey(data), `file ${data.path}`];
    const candidates = manifests.filter(
      (manifest) =>
        manifest.sequenceNumber >= data.sequenceNumber &&
        !liesElsewhere(table.metadata, manifest, data),
    );
    const inScope = await Promise.all(
      candidates.map(async (manifest) => {
        const { byScope } = await limit(() => deletesByScope(table, manifest));
        const entries = scopes.flatMap((scope) => byScope.get(scope) ?? []);
        return entries.map((entry) => ({ manifest, entry }));
      }),
    );
    const applicable = inScope.flat().filter(({ entry: { content, sequenceNumber } }) =>
      // An equality delete spares the rows of its own commit, which is how an upsert works.
      content === "equality-deletes"
        ? data.sequenceNumber < sequenceNumber
        : data.sequenceNumber <= sequenceNumber,
    );
    // A vector holds all that the position files before it did.
    return applicable.some(({ entry }) => isDeletionVector(entry))
      ? applicable.filter(
          ({ entry }) => isDeletionVector(entry) || entry.content === "equality-deletes",
        )
      : applicable;
  };
}
