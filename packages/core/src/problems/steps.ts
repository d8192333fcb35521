import { pacer } from "./cancel.ts";

/** Long work that yields wherever other work may run. */
export type Steps<Result> = Generator<void, Result>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function paced<Result>(steps: Steps<Result>): Promise<Result> {
  const pace = pacer();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    const pause = pace();
    if (pause) await pause;
  }
}
