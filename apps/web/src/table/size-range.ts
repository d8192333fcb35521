import type { Text } from "../i18n/text.ts";

/** Files of at least `minBytes` and under `maxBytes`. */
export interface SizeRange {
  minBytes: number;
  maxBytes: number | null;
}

/** As the `sizes` of the Files view: `0-4194304`, or `536870912-` for no upper end. */
export const sizesParam = ({ minBytes, maxBytes }: SizeRange) => `${minBytes}-${maxBytes ?? ""}`;

export function parseSizes(param: string): SizeRange | undefined {
  const [, min, max] = /^(\d{1,15})-(\d{0,15})$/.exec(param) ?? [];
  return min ? { minBytes: Number(min), maxBytes: max ? Number(max) : null } : undefined;
}

/** "under 4 MiB" */
export function rangeText({ minBytes, maxBytes }: SizeRange, { t, format }: Text): string {
  const form = maxBytes === null ? "above" : minBytes ? "between" : "under";
  return t(`overview.range.${form}`, { min: format.limit(minBytes), max: format.limit(maxBytes) });
}
