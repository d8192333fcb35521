import type { EngineLimit } from "../problems/dialects.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Span, Statement } from "./ast.ts";
import type { Command } from "./commands.ts";

export interface Place {
  offset: number;
}

export interface ParseFailure extends Error {
  expected: { type: string; text?: string; description?: string }[];
  location: { start: Place };
}

export interface StartRules {
  Script: Statement[];
  Command: Command | null;
}

export function parse<Rule extends keyof StartRules>(
  sql: string,
  options: {
    startRule: Rule;
    dialect: SqlDialect;
    unsupported(words: string, at: Place): never;
    /** Notes what is understood here, though the dialect's engine would not take it. */
    beyond(limit: EngineLimit, at: Span, detail?: string): true;
    isVerb(word: string): boolean;
    needsQuotes(word: string): boolean;
    /** What the script has at a place: as it is written, or between quotes as a string or a name. */
    written(at: Span): string;
    string(at: Span): string;
    unicodeString(at: Span): string;
    name(at: Span): string;
  },
): StartRules[Rule];
