import type { Text } from "../../i18n/text.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../lib/time-units.ts";

/** Days are those of UTC, like every time in the page. */
export const dayNumber = (ms: number): number => Math.floor(ms / DAY_MS);

export function dayText(ms: number, now: number, text: Text): string {
  const age = dayNumber(now) - dayNumber(ms);
  if (age === 0 || age === 1) return text.t(age ? "home.yesterday" : "home.today");
  return text.format.day(ms);
}

/** 38 min ago, 9 h ago, or a date. */
export function ageText(ms: number, now: number, text: Text): string {
  const age = now - ms;
  if (age < -MINUTE_MS || age >= DAY_MS) return text.format.day(ms);
  if (age < MINUTE_MS) return text.t("home.ago.now");
  return age < HOUR_MS
    ? text.t("home.ago.minutes", { count: Math.floor(age / MINUTE_MS) })
    : text.t("home.ago.hours", { count: Math.floor(age / HOUR_MS) });
}
