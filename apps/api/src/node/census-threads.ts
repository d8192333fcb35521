import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { BergscopeError } from "@bergscope/core";
import type { Problem } from "@bergscope/core/shapes";
import type {
  EntryIndex,
  FileSizes,
  Grouping,
  GroupingJob,
  SizingJob,
} from "@bergscope/core/thread";
import pLimit from "p-limit";

const MAX_THREADS = 6;
const IDLE_MS = 10_000;

export interface ThreadJobs {
  group: GroupingJob;
  index: GroupingJob;
  size: SizingJob;
}

export interface ThreadResults {
  group: Grouping;
  index: EntryIndex;
  size: FileSizes;
}

export type Task = keyof ThreadJobs;

export interface ThreadRequest<Name extends Task = Task> {
  task: Name;
  job: ThreadJobs[Name];
}

export type ThreadReply<Result = ThreadResults[keyof ThreadResults]> =
  { result: Result } | { problem: Problem };

/** Sums and indexes manifests in threads that run `script`. They start with the first work, and end when idle. */
export function censusThreads(script: URL) {
  const limit = pLimit(Math.min(availableParallelism(), MAX_THREADS));
  const idle: Worker[] = [];
  const retire = setTimeout(() => {
    for (const worker of idle.splice(0)) worker.terminate();
  }, IDLE_MS).unref();

  // Little that a thread allocates lasts, so a small young generation costs it no time.
  const resourceLimits = { maxYoungGenerationSizeMb: 8 };

  async function run<Name extends Task>(request: ThreadRequest<Name>) {
    const worker = idle.pop() ?? new Worker(script, { resourceLimits });
    worker.ref();
    worker.postMessage(request, [request.job.bytes.buffer as ArrayBuffer]);
    // A thread that fails rejects this, and is not used again.
    const [reply] = (await once(worker, "message")) as [ThreadReply<ThreadResults[Name]>];
    worker.unref();
    idle.push(worker);
    retire.refresh();
    if ("problem" in reply) throw new BergscopeError(reply.problem);
    return reply.result;
  }
  return {
    group: (job: GroupingJob) => limit(() => run({ task: "group", job })),
    index: (job: GroupingJob) => limit(() => run({ task: "index", job })),
    size: (job: SizingJob) => limit(() => run({ task: "size", job })),
  };
}
