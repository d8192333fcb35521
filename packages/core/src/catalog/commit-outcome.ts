import { problemOf } from "../problems/problem.ts";
import { type HttpClient, pause } from "../storage/remote/http-client.ts";
import type { Pointer } from "./catalog.ts";

const LOOKS = 4;

/**
 * A commit with no reply may have been applied, or may yet be: so it is looked for, and never sent
 * again. Undefined if no version of the table tells.
 */
export async function lookForCommit(
  { options }: HttpClient,
  current: () => Promise<Pointer>,
  outcomeIn: (now: Pointer) => boolean | undefined,
): Promise<boolean | undefined> {
  for (let look = 0; look < LOOKS; look++) {
    const now = await current().catch((error) => void problemOf(error));
    const outcome = now && outcomeIn(now);
    if (outcome !== undefined) return outcome;
    await pause(options.backoffMs * 2 ** look);
  }
  return undefined;
}
