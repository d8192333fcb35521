import type { TableFiles } from "../storage/table-files.ts";
import { type FileSizes, sizeFiles } from "./file-sizes.ts";
import { fetchManifest } from "./manifest.ts";
import type { ManifestFile } from "./model.ts";
import { readingAhead, THREAD_BYTES } from "./read-ahead.ts";
import { inThread } from "./threads.ts";

const bytesOf = ({ sizes, keys, partitionFields }: FileSizes) =>
  keys.reduce((sum, { length }) => sum + 50 + length, 900) +
  12 * sizes.length +
  500 * partitionFields.length;

/** Each data manifest in order, with the promise of its files' sizes, which are kept. */
export function sized(
  files: TableFiles,
  manifests: ManifestFile[],
  watched: number[][],
  signal?: AbortSignal,
) {
  const aspect = `sizes ${watched.join(" ")}`;
  function read(listed: ManifestFile) {
    async function load(file: string) {
      const job = { ...(await fetchManifest(files, listed, file)), watched };
      return ((job.bytes.length > THREAD_BYTES && inThread.size) || sizeFiles)(job);
    }
    return files.decoded(listed.path, aspect, load, bytesOf);
  }
  return readingAhead(manifests, read, signal);
}
