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

setNativeInflate(nativeInflate());

parentPort?.on("message", async (job: GroupingJob) => {
  const reply: ThreadReply = await decoding(job.file, () => groupFiles(job)).then(
    (grouping) => ({ grouping }),
    (error) => ({ problem: problemOf(error) }),
  );
  parentPort?.postMessage(reply);
});
