import { type Subject, sumAdded } from "../../manifests/added-sums.ts";
import { fetchManifest } from "../../manifests/manifest.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { THREAD_BYTES } from "../../manifests/read-ahead.ts";
import { inThread } from "../../manifests/threads.ts";
import type { TableFiles } from "../../storage/table-files.ts";

/** The sums are kept, so that after a commit only its own manifests are read. */
export function addedSums(files: TableFiles, listed: ManifestFile, subject: Subject) {
  async function sum(file: string) {
    const job = { ...(await fetchManifest(files, listed, file)), subject };
    return ((job.bytes.length > THREAD_BYTES && inThread.sum) || sumAdded)(job);
  }
  const aspect = `added ${subject.type} ${subject.subtree}`;
  return files.decoded(listed.path, aspect, sum, ({ length }) => 100 + length * 400);
}
