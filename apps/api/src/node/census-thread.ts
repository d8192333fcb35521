import { constants, getPriority, setPriority } from "node:os";
import { MessageChannel, parentPort } from "node:worker_threads";
import {
  decoding,
  type GroupingJob,
  groupFiles,
  problemOf,
  setNativeInflate,
} from "@bergscope/core/thread";
import type { ThreadReply } from "./census-threads.ts";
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

parentPort?.on("message", async (job: GroupingJob) => {
  const reply: ThreadReply = await decoding(job.file, () => groupFiles(job)).then(
    (grouping) => ({ grouping }),
    (error) => ({ problem: problemOf(error) }),
  );
  nowhere.postMessage(null, [job.bytes.buffer as ArrayBuffer]);
  parentPort?.postMessage(reply);
});
