import { fail } from "../problems/problem.ts";

/** After this, what has arrived is shown without what has not. */
export const PROMPT_MS = 2000;
/** After this, a search through all sources goes on without one that is silent. */
const SILENT_MS = 8000;

export const LATE = Symbol("late");

/** The work goes on after it has been found late. */
export async function within<Result>(ms: number, work: Promise<Result>) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<typeof LATE>((resolve) => {
    timer = setTimeout(resolve, ms, LATE);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export async function unlessSilent<Result>(source: string, work: Promise<Result>): Promise<Result> {
  const result = await within(SILENT_MS, work);
  return result === LATE ? fail("source_silent", { source, seconds: SILENT_MS / 1000 }) : result;
}
