import { pacer } from "../problems/cancel.ts";
import type { ManifestFile } from "./model.ts";

const READS_AT_ONCE = 8;
const BYTES_AT_ONCE = 24 * 1024 * 1024;

/** A smaller manifest takes less time than a thread takes to start. */
export const THREAD_BYTES = 64 * 1024;

/**
 * Each manifest in order, with the promise of what is read of it. A few are read ahead, and none
 * more once the caller stops or cancels.
 */
export async function* readingAhead<Listed extends ManifestFile, Result>(
  manifests: Listed[],
  read: (manifest: Listed) => Promise<Result>,
  signal?: AbortSignal,
) {
  const pace = pacer(signal);
  const ahead: { manifest: Listed; reading: Promise<Result> }[] = [];
  let [begun, bytesAhead] = [0, 0];
  const hasRoom = () =>
    ahead.length < 2 || (ahead.length < READS_AT_ONCE && bytesAhead < BYTES_AT_ONCE);
  for (;;) {
    await pace();
    for (let manifest = manifests[begun]; manifest && hasRoom(); manifest = manifests[++begun]) {
      const reading = read(manifest);
      // A failure is the caller's to meet, if it comes that far.
      reading.catch(() => {});
      ahead.push({ manifest, reading });
      bytesAhead += manifest.length;
    }
    const first = ahead.shift();
    if (!first) return;
    yield first;
    bytesAhead -= first.manifest.length;
  }
}
