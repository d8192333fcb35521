import type { Problem } from "../shapes/problem.ts";
import { MESSAGES, type ProblemCode } from "./messages.ts";

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The parameters that a code's message needs, so that none can be forgotten. */
type ParamsOf<Code extends ProblemCode> = Record<
  Placeholders<(typeof MESSAGES)[Code]>,
  string | number
> &
  Problem["params"];

export function problem<Code extends ProblemCode>(code: Code, params: ParamsOf<Code>): Problem {
  const message = MESSAGES[code].replace(/\{\{(\w+)\}\}/g, (_, name: string) =>
    String(params[name]),
  );
  return { code, params, message };
}

/** A failure that Bergscope can explain. Any other exception is a bug. */
export class BergscopeError extends Error {
  readonly problem: Problem;
  /** The statement that it is about, as offsets into the SQL that was sent. */
  span?: { start: number; end: number };

  constructor(cause: Problem) {
    super(cause.message);
    this.name = "BergscopeError";
    this.problem = cause;
  }
}

export function fail<Code extends ProblemCode>(code: Code, params: ParamsOf<Code>): never {
  throw new BergscopeError(problem(code, params));
}

/** The problem that an exception carries; a bug is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof BergscopeError) return error.problem;
  throw error;
}

export const hasCode = (error: unknown, code: ProblemCode): boolean =>
  error instanceof BergscopeError && error.problem.code === code;

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Decoders report damage as plain errors. These come from the language, and so mean a bug. */
export const isBug = (error: unknown): boolean =>
  [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);

/** A library that meets damaged bytes may throw anything. */
export function asDamage(error: unknown): never {
  throw isBug(error) ? new Error(causeOf(error), { cause: error }) : error;
}

/** Runs a library's decoder. */
export function inLibrary<T>(decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    return asDamage(error);
  }
}

/** Blames a decoder's error on the file, unless it is a bug. */
export function blame(file: string, error: unknown): never {
  if (error instanceof BergscopeError || isBug(error)) throw error;
  return fail("file_corrupt", { file, cause: causeOf(error) });
}

export async function decoding<T>(file: string, decode: () => T | Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    return blame(file, error);
  }
}
