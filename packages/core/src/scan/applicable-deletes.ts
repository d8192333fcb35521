import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, specById } from "../metadata/specs.ts";
import { toHex } from "../schema/bytes.ts";
import type { Scannable } from "./file-scan.ts";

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

export type DeleteIndex = (data: ManifestEntry) => ManifestEntry[];

/** Reads a snapshot's delete manifests, and tells which of their files apply to a data file. */
export async function deleteIndexOf(
  table: Scannable,
  manifests: ManifestFile[],
): Promise<DeleteIndex> {
  const byScope = new Map<string, ManifestEntry[]>();
  for await (const entry of liveFilesIn(table.files, liveManifests(manifests, "deletes"))) {
    const scope = scopeOf(table.metadata, entry);
    const inScope = byScope.get(scope) ?? [];
    inScope.push(entry);
    byScope.set(scope, inScope);
  }
  return (data) => {
    const applicable = ["all", partitionKey(data), `file ${data.path}`]
      .flatMap((scope) => byScope.get(scope) ?? [])
      .filter(({ content, sequenceNumber }) =>
        // An equality delete spares the rows of its own commit, which is how an upsert works.
        content === "equality-deletes"
          ? data.sequenceNumber < sequenceNumber
          : data.sequenceNumber <= sequenceNumber,
      );
    // A vector holds all that the position files before it did.
    return applicable.some(isDeletionVector)
      ? applicable.filter(
          (entry) => isDeletionVector(entry) || entry.content === "equality-deletes",
        )
      : applicable;
  };
}
