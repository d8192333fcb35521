import type { Review, ReviewedStatement, ReviewFinding } from "../shapes/review.ts";

/** Worst first. */
export const REVIEW_LEVELS = ["refused", "losesData", "breaking", "unjudged", "safe"] as const;
export type ReviewLevel = (typeof REVIEW_LEVELS)[number];

export const levelOf = ({ verdict, losesData }: ReviewFinding): ReviewLevel =>
  losesData ? "losesData" : verdict;

const rankOf = (finding: ReviewFinding) => REVIEW_LEVELS.indexOf(levelOf(finding));

/** One line of a report: a statement, or the statements that make a finding together. */
export interface ReviewEntry {
  /** The index of the statement that has the findings. */
  index: number;
  statement: ReviewedStatement;
  /** The indexes of all its statements, in order. */
  indexes: number[];
  level: ReviewLevel;
  /** Worst first. */
  findings: ReviewFinding[];
  /** Whether it has findings that are not safe, and all of them are accepted. */
  isIgnored: boolean;
}

/** What the page and every report list, in the order of the script. */
export function entriesOf({ statements }: Pick<Review, "statements">): ReviewEntry[] {
  return statements.flatMap((statement, index): ReviewEntry[] => {
    const findings = statement.findings
      .filter(({ partOf }) => partOf === undefined)
      .sort((a, b) => rankOf(a) - rankOf(b));
    const [worst] = findings;
    if (!worst || (findings.length === 1 && worst.code === "namespace_used")) return [];
    const shared = findings.flatMap((finding) => finding.statements ?? []);
    const unsafe = findings.filter(({ verdict }) => verdict !== "safe");
    return [
      {
        index,
        statement,
        indexes: [...new Set([index, ...shared])].sort((a, b) => a - b),
        level: levelOf(worst),
        findings,
        isIgnored: unsafe.length > 0 && unsafe.every(({ ignored }) => ignored),
      },
    ];
  });
}

export function summaryOf(statements: ReviewedStatement[]): Review["summary"] {
  const summary = { refused: 0, losesData: 0, breaking: 0, safe: 0, unjudged: 0, ignored: 0 };
  for (const { level, isIgnored } of entriesOf({ statements })) {
    summary[level]++;
    if (isIgnored) summary.ignored++;
  }
  return summary;
}

/** A statement's line, with its file if that is not the file of the statement that speaks of it. */
export function lineOf(
  statements: ReviewedStatement[],
  index: number,
  from: number,
): string | number {
  const { line = 0, file } = statements[index] ?? {};
  return file === statements[from]?.file ? line : `${line} of ${file}`;
}
