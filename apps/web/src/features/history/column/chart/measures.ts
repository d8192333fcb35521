import { primitiveOf } from "@bergscope/core/pure";
import type { Cell, ColumnCommit, ColumnCommits } from "@bergscope/core/shapes";
import { primitiveText } from "../../../../grid/value-text.ts";
import type { Text } from "../../../../i18n/text.ts";

export const MEASURES = ["nulls", "bounds", "size"] as const;
export type Measure = (typeof MEASURES)[number];

export type Column = Pick<ColumnCommits, "type" | "isRepeated">;

/** A commit that added no rows has nothing to say of a column, not even that it is unknown. */
export const addsRows = ({ records }: ColumnCommit): boolean => records !== 0;

export const shareOf = ({ nulls, values }: Pick<ColumnCommit, "nulls" | "values">) =>
  nulls === null || !values ? undefined : nulls / values;

const isText = (type: string) => ["string", "binary"].includes(primitiveOf(type).kind);

function boundsText({ t }: Text, commit: ColumnCommit, { type }: Column): string | undefined {
  const { lower, upper, nulls, nans, values } = commit;
  if (lower === null && upper === null) {
    if (nulls === null || nulls + (nans ?? 0) !== values) return undefined;
    return t(nans ? "columnTime.reading.onlyNaN" : "columnTime.reading.onlyNull");
  }
  const spell = (cell: Cell) => (cell === null ? "–" : primitiveText(cell, type, true));
  const key = isText(type) ? "columnTime.reading.cutBounds" : "columnTime.reading.bounds";
  return t(key, { lower: spell(lower), upper: spell(upper) });
}

/** One commit's figure in words, or why it has none. */
export function readingOf(text: Text, measure: Measure, column: Column, commit: ColumnCommit) {
  const { t, format } = text;
  const { files, records, nulls, values, bytes, inSchema } = commit;
  if (files === null || records === null) return t("columnTime.reading.unreadable");
  const amounts = {
    rows: t("common.rows", { count: records }),
    files: t("common.dataFiles", { count: files }),
  };
  const share = shareOf(commit);
  if (measure === "nulls" && share !== undefined) {
    const rows = column.isRepeated
      ? t("columnTime.reading.values", { count: values ?? 0 })
      : amounts.rows;
    const figures = { ...amounts, rows, nulls: format.count(nulls) };
    return t("columnTime.reading.nulls", { ...figures, share: text.format.share(share) });
  }
  if (measure === "size" && bytes !== null) {
    const each = bytes / records;
    const perRow = each < 0.1 ? `<${format.bytes(0.1)}` : format.bytes(each);
    return t("columnTime.reading.size", { ...amounts, size: format.bytes(bytes), perRow });
  }
  const bounds = measure === "bounds" ? boundsText(text, commit, column) : undefined;
  return bounds ?? t(`columnTime.reading.${inSchema === false ? "outside" : "unknown"}`, amounts);
}
