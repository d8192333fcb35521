import { fail, type WorkspaceOptions } from "@bergscope/core";
import { lock } from "proper-lockfile";

/** A lock that is not renewed for this long was left by a process that died. */
const STALE_MS = 3000;
const RETRY_MS = 25;
const WAIT_MS = 30_000;

/** Servers that share a data folder take turns at writing to what is in it. */
export function fileLock(file: string): NonNullable<WorkspaceOptions["sandboxLock"]> {
  return async (work) => {
    const release = await lock(file, {
      realpath: false,
      stale: STALE_MS,
      retries: { retries: WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      // By default this would end the process, in the middle of the write.
      onCompromised: (error) => console.error(error.message),
    }).catch((error) => fail("write_failed", { file: `${file}.lock`, cause: error.code }));
    try {
      return await work();
    } finally {
      // The work's outcome stands, and a lock that stays behind goes stale.
      await release().catch(() => {});
    }
  };
}
