import { setThreadedGrouper, setThreadedIndexer, setThreadedSizer } from "@bergscope/core";
import { setNativeInflate } from "@bergscope/core/thread";
import { censusThreads } from "./census-threads.ts";
import { nativeInflate } from "./native-inflate.ts";

/** Lends the engine what Node has and a browser lacks. The thread's script is built beside this one. */
export function installNodePlatform(): void {
  setNativeInflate(nativeInflate());
  const threads = censusThreads(new URL(/* @vite-ignore */ "census-thread.js", import.meta.url));
  setThreadedGrouper(threads.group);
  setThreadedIndexer(threads.index);
  setThreadedSizer(threads.size);
}
