import { BergscopeError } from "@bergscope/core";
import type { Problem } from "@bergscope/core/shapes";
import type {
  AddedSums,
  EntryIndex,
  FileSizes,
  Grouping,
  GroupingJob,
  SizingJob,
  SummingJob,
} from "@bergscope/core/thread";
import { threadPool } from "./thread-pool.ts";

export interface ThreadJobs {
  group: GroupingJob;
  index: GroupingJob;
  size: SizingJob;
  sum: SummingJob;
}

export interface ThreadResults {
  group: Grouping;
  index: EntryIndex;
  size: FileSizes;
  sum: AddedSums;
}

export type Task = keyof ThreadJobs;

export interface ThreadRequest<Name extends Task = Task> {
  task: Name;
  job: ThreadJobs[Name];
}

export type ThreadReply<Result = ThreadResults[keyof ThreadResults]> =
  { result: Result } | { problem: Problem };

/** Sums and indexes manifests in threads that run `script`. */
export function censusThreads(script: URL) {
  const send = threadPool(script);
  async function run<Name extends Task>(request: ThreadRequest<Name>) {
    const bytes = request.job.bytes.buffer as ArrayBuffer;
    const reply = await send<ThreadReply<ThreadResults[Name]>>(request, [bytes]);
    if ("problem" in reply) throw new BergscopeError(reply.problem);
    return reply.result;
  }
  return {
    group: (job: GroupingJob) => run({ task: "group", job }),
    index: (job: GroupingJob) => run({ task: "index", job }),
    size: (job: SizingJob) => run({ task: "size", job }),
    sum: (job: SummingJob) => run({ task: "sum", job }),
  };
}
