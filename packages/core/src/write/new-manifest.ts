import { encodeBound, summarize } from "../manifests/bounds.ts";
import type { ManifestFile, PartitionSummary } from "../manifests/model.ts";
import { type NewDataFile, writeManifest } from "../manifests/write.ts";
import type { Snapshot, TableMetadata } from "../metadata/model.ts";

function partitionSummary(type: string, index: number, files: NewDataFile[]): PartitionSummary {
  const { nulls, nans, least, greatest } = summarize(
    files.map((file) => file.partition[index] ?? null),
  );
  const [lower = null, upper = null] = [least, greatest].map((value) =>
    value === undefined ? null : encodeBound(type, value),
  );
  return { containsNull: nulls > 0, containsNan: nans > 0, lower, upper };
}

/** A manifest that a snapshot adds, with its entry in the list. Its files are oldest first. */
export function newManifest(
  metadata: TableMetadata,
  { id, sequenceNumber }: Pick<Snapshot, "id" | "sequenceNumber">,
  path: string,
  partitionTypes: string[],
  files: NewDataFile[],
): { manifest: ManifestFile; bytes: Uint8Array } {
  const bytes = writeManifest(metadata, id, partitionTypes, files);
  const counts = (of: (file: NewDataFile) => number) => {
    const totals = { added: 0, existing: 0, deleted: 0 };
    for (const file of files) totals[file.existing ? "existing" : "added"] += of(file);
    return totals;
  };
  const manifest: ManifestFile = {
    path,
    length: bytes.length,
    specId: metadata.defaultSpecId,
    content: "data",
    sequenceNumber,
    minSequenceNumber: files[0]?.existing?.sequenceNumber ?? sequenceNumber,
    addedSnapshotId: id,
    files: counts(() => 1),
    rows: counts((file) => file.records),
    // No uuid bounds suit every reader, and a summary without bounds would mean only NULLs.
    partitions: partitionTypes.includes("uuid")
      ? null
      : partitionTypes.map((type, index) => partitionSummary(type, index, files)),
    keyMetadata: null,
    firstRowId: null,
  };
  return { manifest, bytes };
}
