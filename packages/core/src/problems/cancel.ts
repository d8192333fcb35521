import { fail } from "./problem.ts";

/** Long work calls this between its steps. A signal's own reason need not even be an Error. */
export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) fail("request_cancelled", {});
}
