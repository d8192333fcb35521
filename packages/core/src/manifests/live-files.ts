import type { TableFiles } from "../storage/table-files.ts";
import { readManifest } from "./manifest.ts";
import { isLive, type ManifestEntry, type ManifestFile, mayHoldLiveFiles } from "./model.ts";

/** The manifests of one kind that hold live files, oldest first. A list has the newest first. */
export function liveManifests(manifests: ManifestFile[], content: ManifestFile["content"]) {
  return manifests
    .filter((manifest) => manifest.content === content && mayHoldLiveFiles(manifest))
    .reverse()
    .sort((a, b) => a.minSequenceNumber - b.minSequenceNumber);
}

export async function liveEntries(files: TableFiles, manifest: ManifestFile) {
  return (await readManifest(files, manifest)).entries.filter(isLive);
}

export async function* liveFilesIn(
  files: TableFiles,
  manifests: ManifestFile[],
): AsyncGenerator<ManifestEntry> {
  for (const manifest of manifests) yield* await liveEntries(files, manifest);
}
