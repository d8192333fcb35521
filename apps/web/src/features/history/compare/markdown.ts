import { markdownCode as code, markdownRow as rowOf } from "@bergscope/core/pure";
import type { Text } from "../../../i18n/text.ts";
import type { Comparison, Side } from "./comparison.ts";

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
