import { styleText } from "node:util";
import type { Review } from "@bergscope/core/shapes";
import stringWidth from "string-width";
import { STANDARD_INPUT } from "../script-files.ts";
import {
  type Diagnostic,
  diagnosticsOf,
  printable,
  type Reporter,
  summaryLines,
} from "./reporter.ts";

const SHOWN = { lines: 8, characters: 240 };
const COLOURS = { error: "red", warning: "yellow", notice: "cyan" } as const;

const paint: typeof styleText = (style, text) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

const shown = (text: string) => printable(text.replaceAll("\t", "    "));
const fileLabel = (file = "") => (file === STANDARD_INPUT ? "<stdin>" : printable(file));

interface Place {
  line: number;
  column: number;
  span: { start: number; end: number };
}

/** The lines of a place, each with its number and the marks under it. */
function excerptOf(sql: string, { line, column, span: { start, end } }: Place) {
  const before = sql.slice(start - Math.min(column - 1, SHOWN.characters / 4), start);
  const after = /^[^\r\n]*/.exec(sql.slice(end, end + SHOWN.characters / 4))?.[0] ?? "";
  const lines = sql.slice(start, end).split(/\r\n|\r|\n/);
  return lines.slice(0, SHOWN.lines).map((text, at) => {
    const lead = at ? (/^\s*/.exec(text)?.[0] ?? "") : before;
    const own = at ? text.slice(lead.length) : text;
    const isCut =
      own.length > SHOWN.characters || (at === SHOWN.lines - 1 && lines.length > SHOWN.lines);
    const marked = shown(own.slice(0, SHOWN.characters));
    return {
      number: line + at,
      text: shown(lead) + marked + (isCut ? " …" : at === lines.length - 1 ? shown(after) : ""),
      marks:
        " ".repeat(stringWidth(shown(lead))) +
        "^".repeat(Math.max(stringWidth(marked), at ? 0 : 1)),
    };
  });
}

function textOf(review: Review, scripts: Map<string, string>, diagnostic: Diagnostic): string {
  const { entry, finding, severity, label, cause, notes } = diagnostic;
  const { statement } = entry;
  const statements = (finding.statements ?? [entry.index]).flatMap(
    (index) => review.statements[index] ?? [],
  );
  const width = Math.max(...statements.map(({ endLine }) => `${endLine}`.length));
  const gutter = (text: string | number) => paint("dim", `${`${text}`.padStart(width)} |`);
  const excerpts = statements.flatMap((each, at) => {
    const isOwn = each === statement;
    const lines = excerptOf(scripts.get(each.file ?? "") ?? "", (isOwn && finding.at) || each);
    const isElsewhere = each.file !== (statements[at - 1] ?? statement).file;
    return [
      ...(isElsewhere ? [`${gutter("")} in ${fileLabel(each.file)}:`] : []),
      ...lines.flatMap(({ number, text, marks }, index) => [
        `${gutter(number)} ${text}`,
        ...(isOwn
          ? [
              `${gutter("")} ${paint(COLOURS[severity], index === lines.length - 1 ? `${marks} ${label}` : marks)}`,
            ]
          : []),
      ]),
    ];
  });
  const { line, column } = finding.at ?? statement;
  const title = paint(
    COLOURS[severity],
    `${severity === "notice" ? "note" : severity}[${finding.code}]`,
  );
  return [
    `${paint("bold", `${fileLabel(statement.file)}:${line}:${column}:`)} ${title}: ${cause}`,
    ...excerpts,
    ...notes.map((note) => `${" ".repeat(width)} ${note.startsWith(" ") ? " " : "="} ${note}`),
    "",
  ].join("\n");
}

/** Like a compiler's output: the place, the cause, the statement underlined, and the way round. */
export const textReport: Reporter = (review, options, scripts) => {
  const byFile = new Map(scripts.map(({ file, sql }) => [file, sql]));
  const blocks = diagnosticsOf(review, options).map((each) => textOf(review, byFile, each));
  return [...blocks, ...summaryLines(review), ""].join("\n");
};
