import type { Preview, Problem } from "@bergscope/core/shapes";
import { ApiError } from "../api/client.ts";

/** A stretch of SQL to underline, in UTF-16 code units. */
export interface Mark {
  start: number;
  end: number;
  message: string;
}

type Wording = (problem: Problem) => string;

/** The problem of an error that has a place in the SQL. */
export const syntaxProblemOf = (error: unknown): Problem | undefined =>
  error instanceof ApiError && "offset" in error.problem.params ? error.problem : undefined;

/** The statement that was refused as a whole. */
export const refusedSpanOf = (error: unknown) =>
  error instanceof ApiError ? error.problem.span : undefined;

/** That statement, or the word at which the SQL stops making sense, or its last if it ends too early. */
export function errorMarks(sql: string, error: unknown, word: Wording): Mark[] {
  const span = refusedSpanOf(error);
  if (span && error instanceof ApiError) return [{ ...span, message: word(error.problem) }];
  const problem = syntaxProblemOf(error);
  if (!problem) return [];
  const offset = Number(problem.params.offset);
  const found = /^(?:[\p{L}\p{N}_]+|\S)/u.exec(sql.slice(offset))?.[0];
  const end = found ? offset + found.length : sql.slice(0, offset).trimEnd().length;
  const start = found ? offset : sql.slice(0, end).search(/\S*$/);
  return [{ start, end, message: word(problem) }];
}

export const refusalMarks = ({ findings, steps }: Preview, word: Wording): Mark[] =>
  findings.flatMap((finding) => {
    const span = finding.verdict === "refused" && steps[finding.change]?.span;
    return span ? [{ ...span, message: word(finding) }] : [];
  });
