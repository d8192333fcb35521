import { pacer } from "../problems/cancel.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { readManifest } from "./manifest.ts";
import { isLive, type ManifestEntry, type ManifestFile, mayHoldLiveFiles } from "./model.ts";
import { sampleManifest } from "./sample-manifest.ts";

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

/** A large manifest is read whole only if the caller goes on past its first entries. */
export async function* liveFilesIn(
  files: TableFiles,
  manifests: ManifestFile[],
  signal?: AbortSignal,
): AsyncGenerator<ManifestEntry> {
  const pace = pacer(signal);
  for (const manifest of manifests) {
    await pace();
    const { entries, isWhole } = await sampleManifest(files, manifest);
    yield* entries;
    if (isWhole) continue;
    for (const entry of (await liveEntries(files, manifest)).slice(entries.length)) {
      await pace();
      yield entry;
    }
  }
}
