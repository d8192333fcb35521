import { setThreadedTasks } from "@bergscope/core";
import { setNativeInflate } from "@bergscope/core/thread";
import { censusThreads } from "./census-threads.ts";
import { nativeInflate } from "./native-inflate.ts";
import { threadPool } from "./thread-pool.ts";

/** Lends the engine what Node has and a browser lacks. The thread's script is built beside this one. */
export function installNodePlatform(): void {
  setNativeInflate(nativeInflate());
  setThreadedTasks({
    ...censusThreads(new URL(/* @vite-ignore */ "census-thread.js", import.meta.url)),
    digest: threadPool(new URL(/* @vite-ignore */ "inventory-thread.js", import.meta.url)),
  });
}
