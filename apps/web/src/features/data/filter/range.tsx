import { fieldsById, pathLabel, periodText } from "@bergscope/core/pure";
import type { Cell, Schema, SkipReason, ValueRange } from "@bergscope/core/shapes";
import { primitiveText } from "../../../grid/value-text.ts";
import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import styles from "./reasons.module.css";

interface RangeProps extends Pick<SkipReason, "fieldId" | "partitionField"> {
  range: ValueRange;
  schema: Schema;
  /** Whether the condition can be true of NULL, so that having none is worth saying. */
  mindsNulls: boolean;
}

/** What is recorded of a column's or a partition field's values. */
export function Range({ range, fieldId, partitionField, schema, mindsNulls }: RangeProps) {
  const { t, rich } = useText();
  const textOf = (cell: Cell) =>
    periodText(partitionField?.transform ?? "", cell) ?? primitiveText(cell, range.type);
  // The zone is said once, so that both times fit on a line.
  const isUtc = range.type.startsWith("timestamptz") && (range.lower ?? range.upper) !== null;
  const short = (cell: Cell) => (isUtc ? textOf(cell).replace("+00:00", "") : textOf(cell));
  const [lower, upper] = [short(range.lower), short(range.upper)];

  function values() {
    if (!range.mayHoldValues)
      return t(range.mayHoldNull ? "filter.range.null" : "filter.range.empty");
    if (range.lower === null)
      return range.upper === null
        ? t("filter.range.unknown")
        : rich("filter.range.upTo", { upper });
    if (range.upper === null) return rich("filter.range.from", { lower });
    return lower === upper ? <code>{lower}</code> : rich("filter.range.between", { lower, upper });
  }

  const path = fieldId === null ? undefined : fieldsById(schema).get(fieldId)?.path;
  return (
    <div className={styles.range}>
      {fieldId !== null && <FieldChip id={fieldId} />}{" "}
      <code className={styles.field}>{partitionField?.name ?? pathLabel(path ?? [])}</code>{" "}
      {values()}
      {isUtc && " UTC"}
      {mindsNulls && range.mayHoldValues && !range.mayHoldNull && t("filter.range.noNulls")}
    </div>
  );
}
