import {
  type AddedSums,
  type Subject,
  type SummingJob,
  sumAdded,
} from "../../manifests/added-sums.ts";
import { fetchManifest } from "../../manifests/manifest.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { THREAD_BYTES } from "../../manifests/read-ahead.ts";
import type { TableFiles } from "../../storage/table-files.ts";

/** Runs `sumAdded` in another thread, to which it may hand the job's bytes over. */
export type Summer = (job: SummingJob) => Promise<AddedSums>;

let inThread: Summer | undefined;

/** Lets a column in large manifests be summed in the platform's threads. */
export function setThreadedSummer(summer: Summer | undefined): void {
  inThread = summer;
}

/** The sums are kept, so that after a commit only its own manifests are read. */
export function addedSums(files: TableFiles, listed: ManifestFile, subject: Subject) {
  async function sum(file: string) {
    const job = { ...(await fetchManifest(files, listed, file)), subject };
    return ((job.bytes.length > THREAD_BYTES && inThread) || sumAdded)(job);
  }
  const aspect = `added ${subject.type} ${subject.subtree}`;
  return files.decoded(listed.path, aspect, sum, ({ length }) => 100 + length * 400);
}
