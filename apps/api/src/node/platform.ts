import {
  setThreadedDigester,
  setThreadedGrouper,
  setThreadedIndexer,
  setThreadedSizer,
  setThreadedSummer,
} from "@bergscope/core";
import { setNativeInflate } from "@bergscope/core/thread";
import { censusThreads } from "./census-threads.ts";
import { nativeInflate } from "./native-inflate.ts";
import { threadPool } from "./thread-pool.ts";

/** Lends the engine what Node has and a browser lacks. The thread's script is built beside this one. */
export function installNodePlatform(): void {
  setThreadedDigester(
    threadPool(new URL(/* @vite-ignore */ "inventory-thread.js", import.meta.url)),
  );
  setNativeInflate(nativeInflate());
  const threads = censusThreads(new URL(/* @vite-ignore */ "census-thread.js", import.meta.url));
  setThreadedGrouper(threads.group);
  setThreadedIndexer(threads.index);
  setThreadedSizer(threads.size);
  setThreadedSummer(threads.sum);
}
