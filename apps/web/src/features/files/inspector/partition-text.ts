import type { TypedCell } from "@bergscope/core/shapes";
import { primitiveText } from "../../../grid/value-text.ts";

const HOUR_MS = 3_600_000;

const START_OF: Record<string, [(count: number) => number, ending: RegExp]> = {
  year: [(count) => new Date(0).setUTCFullYear(1970 + count), /-\d\d-\d\dT.*/],
  month: [(count) => new Date(0).setUTCMonth(count), /-\d\dT.*/],
  day: [(count) => count * 24 * HOUR_MS, /T.*/],
  hour: [(count) => count * HOUR_MS, /:00\.000Z/],
};

/** A partition value. Time transforms store a count since 1970, which shows as the time it means. */
export function partitionText(transform: string, cell: TypedCell | null): string {
  if (!cell) return "–";
  const [startOf, ending] = (Object.hasOwn(START_OF, transform) && START_OF[transform]) || [];
  const start = new Date(
    typeof cell.value === "number" && startOf ? startOf(cell.value) : Number.NaN,
  );
  return ending && !Number.isNaN(start.getTime())
    ? start.toISOString().replace(ending, "").replace("T", " ")
    : primitiveText(cell.value, cell.type);
}
