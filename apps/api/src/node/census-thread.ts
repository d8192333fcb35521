import { constants, getPriority, setPriority } from "node:os";
import { MessageChannel, parentPort } from "node:worker_threads";
import {
  decoding,
  groupFiles,
  indexEntries,
  problemOf,
  setNativeInflate,
  sizeFiles,
  sumAdded,
} from "@bergscope/core/thread";
import type {
  Task,
  ThreadJobs,
  ThreadReply,
  ThreadRequest,
  ThreadResults,
} from "./census-threads.ts";
import { nativeInflate } from "./native-inflate.ts";

// Requests go first. Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === "linux" && getPriority() < constants.priority.PRIORITY_BELOW_NORMAL) {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
}
// A thread has one manifest at a time, and keeps nothing of a block.
setNativeInflate(nativeInflate({ copies: false }));

// What is sent to a closed port is freed at once. The collector would let manifests pile up first.
const { port1: nowhere } = new MessageChannel();
nowhere.close();

const TASKS: { [Name in Task]: (job: ThreadJobs[Name]) => Promise<ThreadResults[Name]> } = {
  group: groupFiles,
  index: indexEntries,
  size: sizeFiles,
  sum: sumAdded,
};
const run = <Name extends Task>({ task, job }: ThreadRequest<Name>) => TASKS[task](job);

parentPort?.on("message", async ({ task, job }: ThreadRequest) => {
  const reply: ThreadReply = await decoding(job.file, () => run({ task, job })).then(
    (result) => ({ result }),
    (error) => ({ problem: problemOf(error) }),
  );
  nowhere.postMessage(null, [job.bytes.buffer as ArrayBuffer]);
  const views = Object.values("result" in reply ? reply.result : {}).filter(ArrayBuffer.isView);
  parentPort?.postMessage(
    reply,
    views.map(({ buffer }) => buffer as ArrayBuffer),
  );
});
