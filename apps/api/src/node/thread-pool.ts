import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";

const MAX_THREADS = 6;
const IDLE_MS = 10_000;

/** Threads that run `script`, which answers each message with one. They start with the first work, and end when idle. */
export function threadPool(script: URL) {
  const limit = pLimit(Math.min(availableParallelism(), MAX_THREADS));
  const idle: Worker[] = [];
  const retire = setTimeout(() => {
    for (const worker of idle.splice(0)) worker.terminate();
  }, IDLE_MS).unref();

  // Little that a thread allocates lasts, so a small young generation costs it no time.
  const resourceLimits = { maxYoungGenerationSizeMb: 8 };

  return <Reply>(message: unknown, transferred: ArrayBuffer[] = []) =>
    limit(async () => {
      const worker = idle.pop() ?? new Worker(script, { resourceLimits });
      worker.ref();
      worker.postMessage(message, transferred);
      // A thread that fails rejects this, and is not used again.
      const [reply] = (await once(worker, "message")) as [Reply];
      worker.unref();
      idle.push(worker);
      retire.refresh();
      return reply;
    });
}
