import { BergscopeError, causeOf, problem } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";

/** Background work has no request to fail, and a bug met in one table must not hide the others. */
export function failureOf(error: unknown): Problem {
  if (error instanceof BergscopeError) return error.problem;
  console.error(error);
  return problem("internal", { cause: causeOf(error) });
}
