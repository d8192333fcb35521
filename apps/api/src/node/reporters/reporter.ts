import {
  adviceOf,
  countsOf,
  describeMention,
  entriesOf,
  levelLabel,
  levelOf,
  needsLook,
  REVIEW_LEVELS,
  type ReviewEntry,
  rowsText,
  scopeOf,
} from "@bergscope/core/pure";
import type { LostRows, Review, ReviewFinding } from "@bergscope/core/shapes";
import stringWidth from "string-width";
import type { CheckOptions } from "../commands/check-options.ts";
import type { ScriptFile } from "../script-files.ts";

export type Reporter = (review: Review, options: CheckOptions, scripts: ScriptFile[]) => string;

const THRESHOLDS = { refused: "refused", "data-loss": "losesData", breaking: "breaking" } as const;

export function failsCheck(
  finding: ReviewFinding,
  { failOn, strict = false }: CheckOptions,
): boolean {
  if (finding.ignored) return false;
  if (finding.verdict === "unjudged") return strict;
  return REVIEW_LEVELS.indexOf(levelOf(finding)) <= REVIEW_LEVELS.indexOf(THRESHOLDS[failOn]);
}

/** On one line, with nothing that a terminal or a log would obey. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]|(?<=#)#(?=\[)/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** A finding as the reports in plain text give it. */
export interface Diagnostic {
  entry: ReviewEntry;
  finding: ReviewFinding;
  severity: "error" | "warning" | "notice";
  /** Such as "Loses data". */
  label: string;
  cause: string;
  /** Lines that follow the cause. Those that belong to the one before are indented. */
  notes: string[];
}

function tableOf(rows: LostRows): string[] {
  const { headings, cells } = rowsText(rows);
  const titles = headings.map(({ name, when }) => [name, when?.message ?? []].flat().join(" "));
  const lines = [titles, ...cells].map((line) => line.map(printable));
  const widths = titles.map((_, at) =>
    Math.max(...lines.map((line) => stringWidth(line[at] ?? ""))),
  );
  return lines.map((line) =>
    line
      .map((cell, at) => cell + " ".repeat((widths[at] ?? 0) - stringWidth(cell)))
      .join("  ")
      .trimEnd(),
  );
}

function notesOf(review: Review, entry: ReviewEntry, finding: ReviewFinding): string[] {
  const { details = [], mentions = [], rows, wayRound } = finding;
  const section = (title: string, lines: string[]) =>
    lines.length ? [title, ...lines.map((line) => `  ${line}`)] : [];
  const advice = adviceOf(review, entry, finding).map(({ message }) => message);
  return [
    ...details.map(({ message }) => message),
    ...section("Rows:", rows?.rows.length ? tableOf(rows) : []),
    ...section(
      "Mentioned in:",
      mentions
        .map(describeMention)
        .map(({ kind, names }) => `${names.join(" ")} (${kind.message})`),
    ),
    ...section(`A way round: ${advice.join(" ")}`, wayRound?.sql.split("\n") ?? []),
  ].map(printable);
}

export const diagnosticsOf = (review: Review, options: CheckOptions): Diagnostic[] =>
  entriesOf(review).flatMap((entry) =>
    entry.findings.filter(needsLook).map((finding) => {
      const isQuiet = finding.ignored || finding.verdict === "safe";
      const labels = [levelOf(finding), ...(finding.ignored ? (["ignored"] as const) : [])];
      return {
        entry,
        finding,
        severity: failsCheck(finding, options) ? "error" : isQuiet ? "notice" : "warning",
        label: labels.map((level) => levelLabel(level).message).join(", "),
        // The place is given apart.
        cause: printable(finding.message.replace(/^Line \d+, column \d+: /, "")),
        notes: notesOf(review, entry, finding),
      };
    }),
  );

export const summaryLines = (review: Review): string[] => [
  countsOf(review)
    .map(([{ message }, count]) => `${message}: ${count}`)
    .join(" · "),
  ...scopeOf(review).map(({ message }) => printable(message)),
];
