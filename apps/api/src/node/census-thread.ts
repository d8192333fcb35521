import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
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
setNativeInflate(nativeInflate());

parentPort?.on("message", async (job: GroupingJob) => {
  const reply: ThreadReply = await decoding(job.file, () => groupFiles(job)).then(
    (grouping) => ({ grouping }),
    (error) => ({ problem: problemOf(error) }),
  );
  parentPort?.postMessage(reply);
});
