import { cellOfKey, type Term } from "../expressions/predicate.ts";
import type { Exclusion, Summary } from "../expressions/prune.ts";
import type { PartitionField } from "../metadata/model.ts";
import type { SkipReason, ValueRange } from "../shapes/scan.ts";

export function reasonOf(
  cause: Exclusion<{ term: Term; partition?: PartitionField; by?: SkipReason["by"] }>,
): SkipReason {
  if (cause === "never") return { by: "never", condition: "", fieldId: null };
  const { term, partition, by = partition ? "partition" : "statistics" } = cause;
  return {
    by,
    condition: term.text,
    fieldId: term.field?.field.id ?? null,
    ...(partition && { partitionField: { name: partition.name, transform: partition.transform } }),
  };
}

export function rangeOf(
  type: string,
  { lower, upper, mayHoldNull, mayHoldNan, mayHoldOthers }: Summary,
): ValueRange {
  // A long's bound is a number where that is exact.
  const isWhole = !["int", "date", "float", "double", "boolean"].includes(type);
  const cellOf = (key: Summary["lower"]) =>
    key === undefined
      ? mayHoldNan && !mayHoldOthers
        ? "NaN"
        : null
      : cellOfKey(type, typeof key === "number" && isWhole ? BigInt(key) : key);
  return {
    type,
    lower: cellOf(lower),
    upper: cellOf(upper),
    mayHoldNull,
    mayHoldValues: mayHoldNan || mayHoldOthers,
  };
}
