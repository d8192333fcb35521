import { type Located, pathLabel } from "@bergscope/core/pure";
import type { Cell } from "@bergscope/core/shapes";
import { ArrowRight } from "lucide-react";
import { valueText } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import styles from "./diff-grid.module.css";
import { type DiffRow, valueIn } from "./diff-layout.ts";

interface DiffValueProps {
  row: DiffRow;
  located: Located;
  /** In characters, of each value. */
  limit: number;
  /** The room that the new value takes at least, in pixels. */
  newWidth?: number;
}

/** A cell's value, or both if an update changes it. */
export function DiffValue({
  row: { before, after, changed },
  located,
  limit,
  newWidth,
}: DiffValueProps) {
  const { t } = useText();
  const { id, type } = located.field;
  if (!changed.has(id)) {
    const { value } = valueIn(after ?? before, located);
    return <span data-null={value === null || undefined}>{valueText(value, type, limit)}</span>;
  }
  const isNullInBoth = [before, after].every((row) => valueIn(row, located).value === null);
  function textIn(row: Cell[] | null) {
    const { value, nullParent } = valueIn(row, located);
    return isNullInBoth && nullParent
      ? `${pathLabel(nullParent.path)}: NULL`
      : valueText(value, type, limit);
  }
  return (
    <>
      <del>{textIn(before)}</del>
      <ArrowRight role="img" aria-label={t("rowDiff.becomes")} className={styles.arrow} />
      <ins style={{ minWidth: newWidth }}>{textIn(after)}</ins>
    </>
  );
}
