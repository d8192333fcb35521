import { fail } from "./problem.ts";

/** Long work calls this between its steps. A signal's own reason need not even be an Error. */
export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) fail("request_cancelled", {});
}

const SLICE_MS = 8;

/** Long work awaits the result between its steps, so that other requests are answered meanwhile. */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let since = performance.now();
  async function pause() {
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return () => {
    stopIfCancelled(signal);
    return performance.now() - since > SLICE_MS ? pause() : undefined;
  };
}
