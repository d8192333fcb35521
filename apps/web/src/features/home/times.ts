import type { Text } from "../../i18n/text.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** Days are those of UTC, like every time in the page. */
export const dayNumber = (ms: number): number => Math.floor(ms / DAY_MS);

/** Mar 10, or 2025-03-10 in any other year than this. */
export function dateText(ms: number, now: number, { format }: Text): string {
  const isThisYear = new Date(ms).getUTCFullYear() === new Date(now).getUTCFullYear();
  return isThisYear ? format.day(ms) : format.timestamp(ms).replace(/ .*/, "");
}

export function dayText(ms: number, now: number, text: Text): string {
  const age = dayNumber(now) - dayNumber(ms);
  if (age === 0 || age === 1) return text.t(age ? "home.yesterday" : "home.today");
  return dateText(ms, now, text);
}

/** 38 min ago, 9 h ago, or a date. */
export function ageText(ms: number, now: number, text: Text): string {
  const age = now - ms;
  if (age < -MINUTE_MS || age >= DAY_MS) return dateText(ms, now, text);
  if (age < MINUTE_MS) return text.t("home.ago.now");
  return age < HOUR_MS
    ? text.t("home.ago.minutes", { count: Math.floor(age / MINUTE_MS) })
    : text.t("home.ago.hours", { count: Math.floor(age / HOUR_MS) });
}
