import type { Span, Statement } from "./ast.ts";

export interface Place {
  offset: number;
}

export interface ParseFailure extends Error {
  expected: { type: string; text?: string; description?: string }[];
  location: { start: Place };
}

export function parse(
  sql: string,
  options: {
    unsupported(words: string, at: Place): never;
    /** What the script has at a place: as it is written, or between quotes as a string or a name. */
    written(at: Span): string;
    string(at: Span): string;
    name(at: Span): string;
  },
): Statement[];
