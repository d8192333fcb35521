import type { Text } from "../../i18n/text.ts";
import { DAY_MS } from "../../lib/time-units.ts";

const UNITS = [
  ["year", 365 * DAY_MS],
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

const unitFor = (ms: number) => UNITS.find(([, size]) => Math.abs(ms) >= size) ?? UNITS[4];

/** 90 days, 1.5 hours */
export function durationText(ms: number, { language }: Text, maximumFractionDigits = 1): string {
  const [unit, size] = unitFor(ms);
  const options = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits } as const;
  return (ms / size).toLocaleString(language, options);
}

/** 15 minutes ago */
export function agoText(ms: number, now: number, { language }: Text): string {
  const [unit, size] = unitFor(now - ms);
  const isNow = unit === "second";
  const words = new Intl.RelativeTimeFormat(language, { numeric: isNow ? "auto" : "always" });
  return words.format(isNow ? 0 : Math.trunc((ms - now) / size), unit);
}

/** 65%. Only none is 0%, and only all is 100%. */
export function shareText(part: number, whole = 1): string {
  const percent = whole ? Math.round((100 * part) / whole) : 0;
  if (percent === 0 && part > 0) return "<1%";
  return percent === 100 && part < whole ? ">99%" : `${percent}%`;
}
