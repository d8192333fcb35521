import { scaleUtc } from "d3-scale";
import { widthOf } from "../../../figure/parts.tsx";
import type { Text } from "../../../i18n/text.ts";
import { DAY_MS } from "../../../lib/time-units.ts";
import type { Stretch, TimeScale } from "./time-scale.ts";

const TICK_WIDTH = 105;

function ticksIn({ format }: Text, { from, to, left, right }: Stretch, needsYear: boolean) {
  const count = Math.min(Math.max(1, (right - left) / TICK_WIDTH), to - from);
  const round = count ? scaleUtc().domain([from, to]).ticks(count).map(Number) : [];
  const times = round.length ? round : [from];
  const isWhole = (unit: number) => times.every((ms) => ms % unit === 0);
  const length = isWhole(60_000) ? 5 : isWhole(1000) || times.length === 1 ? 8 : 12;
  const hasMidnight = times.some((ms) => ms % DAY_MS === 0);
  return times.map((ms, at) => {
    const [date = "", clock = ""] = format.instant(ms).split(" ");
    const day = needsYear ? date : format.monthDay(ms);
    const time = clock.padEnd(12, ".000").slice(0, length);
    const isDay = ms % DAY_MS === 0;
    return { ms, isDay, label: isDay ? day : at || hasMidnight ? time : `${day}, ${time}` };
  });
}

/** Round times in UTC, with labels that stay on the axis and clear of each other. */
export function ticksOf(text: Text, scale: TimeScale) {
  const yearOf = (ms: number) => new Date(ms).getUTCFullYear();
  const needsYear = yearOf(scale.from) !== yearOf(scale.to);
  let taken = 0;
  return scale.stretches
    .flatMap((stretch) => ticksIn(text, stretch, needsYear))
    .flatMap(({ ms, ...tick }) => {
      const [x, half] = [scale.x(ms), widthOf(tick.label, { size: 11 }) / 2 + 4];
      const middle = Math.min(Math.max(x, half), scale.width - half);
      if (middle - half < taken) return [];
      taken = middle + half;
      return { ...tick, x, middle };
    });
}
