import type { Text } from "../../../i18n/text.ts";
import type { Comparison, Side } from "./comparison.ts";

/** Code, in which nothing is markup, HTML, a mention or a link to an issue. */
function code(text: string): string {
  // A line break would end a heading or a row, so it is shown as its symbol.
  const line = text.replace(/\r\n?|\n/g, "␤");
  const longest = Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  const padding = /^[` ]|[` ]$|^$/.test(line) ? " " : "";
  return fence + padding + line + padding + fence;
}

/** Even in code a bar ends a cell. Parsers disagree on a backslash before it, so that is set apart. */
const rowOf = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replaceAll("\\|", "\\\u200b|").replaceAll("|", "\\|")).join(" | ")} |`;

/** A comparison as GitHub-flavoured Markdown, for a pull request. */
export function markdownOf({ t }: Text, table: string, comparison: Comparison): string {
  const { from, to, headings, rows, summary } = comparison;
  const cellOf = (side: Side | undefined) =>
    side ? `${code(side.name)} ${code(side.detail)}` : t("history.compare.absent");
  return [
    `### ${t("history.compare.heading", { table: code(table), from, to })}`,
    "",
    summary,
    "",
    rowOf(headings),
    rowOf(headings.map(() => "---")),
    ...rows.map((row) =>
      rowOf([
        code(`#${row.fieldId}`),
        t(`common.differences.${row.kind}`),
        cellOf(row.from),
        cellOf(row.to),
        row.madeIn,
      ]),
    ),
    "",
  ].join("\n");
}
