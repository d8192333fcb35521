import { markdownBlock, markdownCode, markdownRow, markdownText } from "../formats/markdown.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { LostRows, Review, ReviewFinding } from "../shapes/review.ts";
import { entriesOf, levelOf, type ReviewEntry } from "./entries.ts";
import {
  adviceOf,
  countsOf,
  describeMention,
  levelLabel,
  needsLook,
  rowsText,
  scopeOf,
} from "./report-parts.ts";

interface MarkdownOptions {
  /** A problem's sentence, with backticks around what is code. English by default. */
  word?: (cause: Problem) => string;
  showRows?: boolean;
}

/** Stands for a backtick in a name, which marks nothing. */
const OWN_BACKTICK = "\uFDD0";

/** Of a longer statement a report shows the start, since a comment on a pull request has a limit. */
const SHOWN_LENGTH = 2000;

function sentenceOf(cause: Problem, word: (cause: Problem) => string): string {
  const names = Object.entries(cause.params).flatMap(([key, value]) =>
    `${value}`.includes("`") && !["what", "choices", "cause"].includes(key) ? `${value}` : [],
  );
  const marked = names.reduce(
    (text, name) =>
      text.replaceAll(`\`${name}\``, () => `\`${name.replaceAll("`", OWN_BACKTICK)}\``),
    word(cause),
  );
  return marked
    .split("`")
    .map((piece, at) => (at % 2 ? markdownCode : markdownText)(piece.replaceAll(OWN_BACKTICK, "`")))
    .join("");
}

/** A review as GitHub-flavoured Markdown, for a pull request. */
export function markdownReport(review: Review, options: MarkdownOptions = {}): string {
  const { word = ({ message }) => message, showRows } = options;
  const say = (...causes: Problem[]) => causes.map((cause) => sentenceOf(cause, word)).join(" ");

  function placeOf({ indexes, statement: { file, table } }: ReviewEntry): string {
    const lines = indexes.flatMap((index) =>
      review.statements[index]?.file === file ? (review.statements[index]?.line ?? []) : [],
    );
    const name = review.tables[table ?? -1]?.name.join(".");
    const line = say(problem("report_line", { where: [...new Set(lines)].join(", ") }));
    return [name ? markdownCode(name) : [], file ? `${markdownCode(file)} ${line}` : line]
      .flat()
      .join(" · ");
  }

  function tableOf(rows: LostRows): string {
    const { headings, cells } = rowsText(rows);
    return [
      headings.map(({ name, when }) =>
        [markdownCode(name), when ? say(when) : []].flat().join(" "),
      ),
      headings.map(() => "---"),
      ...cells.map((row) => row.map(markdownCode)),
    ]
      .map(markdownRow)
      .join("\n");
  }

  function blocksOf(entry: ReviewEntry, finding: ReviewFinding): string[] {
    const { code, details = [], mentions = [], rows, wayRound, ignored } = finding;
    const label = [levelOf(finding), ...(ignored ? (["ignored"] as const) : [])].map((each) =>
      say(levelLabel(each)),
    );
    const listed = mentions
      .map(describeMention)
      .map(({ kind, names }) => `- ${names.map(markdownCode).join(" ")} (${say(kind)})`);
    return [
      `**${label.join(", ")}** ${markdownCode(code)} ${say(finding, ...details)}`,
      ...(showRows && rows?.rows.length ? [tableOf(rows)] : []),
      ...(listed.length ? [`**${say(problem("report_mentioned", {}))}**`, listed.join("\n")] : []),
      ...(wayRound
        ? [
            `**${say(problem("report_way_round", {}))}** ${say(...adviceOf(review, entry, finding))}`,
            markdownBlock(wayRound.sql, "sql"),
          ]
        : []),
    ];
  }

  function sectionOf(entry: ReviewEntry): string[] {
    const sql = entry.indexes.map((index) => {
      const text = review.statements[index]?.sql ?? "";
      return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)} …` : `${text};`;
    });
    return [
      `#### ${say(levelLabel(entry.level))} · ${placeOf(entry)}`,
      markdownBlock(sql.join("\n"), "sql"),
      ...entry.findings.filter(needsLook).flatMap((finding) => blocksOf(entry, finding)),
    ];
  }

  const entries = entriesOf(review);
  const quiet = entries
    .filter(({ findings }) => !findings.some(needsLook))
    .map((entry) => `- ${placeOf(entry)}: ${say(...entry.findings)}`);
  const blocks = [
    `### ${say(problem("report_title", {}))}`,
    countsOf(review)
      .map(([label, count]) => `**${say(label)}: ${count}**`)
      .join(" · "),
    say(...scopeOf(review)),
    ...review.problems.map((cause) => `> ${say(cause)}`),
    ...entries.filter(({ findings }) => findings.some(needsLook)).flatMap(sectionOf),
    ...(quiet.length
      ? [
          `<details><summary>${say(levelLabel("safe"))}: ${quiet.length}</summary>`,
          quiet.join("\n"),
          "</details>",
        ]
      : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
