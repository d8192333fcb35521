import type { Statement } from "./ast.ts";

export interface Place {
  offset: number;
}

export interface ParseFailure extends Error {
  expected: { type: string; text?: string; description?: string }[];
  location: { start: Place };
}

export function parse(
  sql: string,
  options: { unsupported(words: string, at: Place): never },
): Statement[];
