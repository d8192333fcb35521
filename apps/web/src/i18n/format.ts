import { DAY_MS, HOUR_MS, MINUTE_MS } from "../lib/time-units.ts";

const UNKNOWN = "–";
const BYTE_UNITS = ["B", "KB", "MB", "GB", "TB", "PB"];
const TIME_UNITS = [
  ["year", 365 * DAY_MS],
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", MINUTE_MS],
  ["second", 1000],
] as const;

const unitFor = (ms: number) =>
  TIME_UNITS.find(([, size]) => Math.abs(ms) >= size) ?? TIME_UNITS[4];

type Maybe = number | null | undefined;

const orDash = (format: (value: number) => string) => (value: Maybe) =>
  value === null || value === undefined ? UNKNOWN : format(value);

/** Formatters for one locale. Times are in UTC; an unknown figure is a dash, never 0. */
export function formattersFor(locale: string) {
  const numbers = (options: Intl.NumberFormatOptions) =>
    new Intl.NumberFormat(locale, options).format;
  const times = (options: Intl.DateTimeFormatOptions) => {
    const { format } = new Intl.DateTimeFormat(locale, {
      timeZone: "UTC",
      hourCycle: "h23",
      ...options,
    });
    return (ms: number) => (isTime(ms) ? format(ms) : String(ms));
  };
  const whole = numbers({ maximumFractionDigits: 0 });
  const tenths = numbers({ maximumFractionDigits: 1 });
  const compact = numbers({ notation: "compact", maximumFractionDigits: 1 });
  const [percent, finePercent] = [
    numbers({ style: "percent" }),
    numbers({ style: "percent", maximumFractionDigits: 1 }),
  ];
  const clock = times({ hour: "2-digit", minute: "2-digit" });
  const minute = times({ month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
  const monthDay = times({ month: "short", day: "numeric" });
  const dayParts = { weekday: "short", month: "short", day: "numeric" } as const;
  const [weekday, datedWeekday] = [times(dayParts), times({ ...dayParts, year: "numeric" })];
  const date = (ms: number) => isoText(ms, /Z/).replace(/ .*/, "");
  function bytes(value: number) {
    const power = BYTE_UNITS.findIndex((_, index) => value < 999.5 * 1000 ** index);
    const unit = power < 0 ? BYTE_UNITS.length - 1 : power;
    const scaled = value / 1000 ** unit;
    return `${scaled < 10 ? tenths(scaled) : whole(scaled)} ${BYTE_UNITS[unit]}`;
  }

  return {
    /** 5,612,003 */
    count: orDash(whole),
    /** 5.6M, or 561.2万; exact below 100,000 */
    compact: orDash((value) => (value < 100_000 ? whole(value) : compact(value))),
    /** 91 KB, 1.9 MB */
    bytes: orDash(bytes),
    /** 512 MiB, for a setting that is a round number in binary units. Any other is as in `bytes`. */
    limit: orDash((value) => {
      const unit = BYTE_UNITS.findLastIndex((_, index) => value && value % 1024 ** index === 0);
      const isBinary = unit > 0 && value < 1024 ** (unit + 1) * 2;
      if (!isBinary) return bytes(value);
      return `${whole(value / 1024 ** unit)} ${BYTE_UNITS[unit]?.replace("B", "iB")}`;
    }),
    /** 65%, or 0.4% near either end. Only none is 0%, and only all is 100%. */
    share: orDash((share) => {
      if (share > 0 && share < 0.001) return `<${finePercent(0.001)}`;
      if (share < 1 && share > 0.999) return `>${finePercent(0.999)}`;
      return share < 0.01 || share > 0.99 ? finePercent(share) : percent(share);
    }),
    /** 90 days, 1.5 hours. `round` makes the amount whole. */
    duration(ms: number, round = (amount: number) => amount) {
      const [unit, size] = unitFor(ms);
      const spell = numbers({ style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
      return spell(round(ms / size));
    },
    /** 15 minutes ago */
    ago(ms: number, now: number) {
      const [unit, size] = unitFor(now - ms);
      const isNow = unit === "second";
      const words = new Intl.RelativeTimeFormat(locale, { numeric: isNow ? "auto" : "always" });
      return words.format(isNow ? 0 : Math.trunc((ms - now) / size), unit);
    },
    /** Apr 29, where the year is told otherwise */
    monthDay: orDash(monthDay),
    /** 2025-04-29 */
    date: orDash(date),
    /** Apr 29 in this year, and 2025-04-29 in any other */
    day: orDash((ms) => (isThisYear(ms) ? monthDay(ms) : date(ms))),
    /** Tue, Apr 29, with the year unless it is this one */
    weekday: orDash((ms) => (isThisYear(ms) ? weekday(ms) : datedWeekday(ms))),
    /** 06:00 UTC */
    clock: orDash((ms) => `${clock(ms)} UTC`),
    /** Apr 29, 06:00 UTC, or 2025-04-29 06:00 UTC */
    time: orDash((ms) => (isThisYear(ms) ? `${minute(ms)} UTC` : isoText(ms, /:\d\d\.\d+Z/))),
    /** 2025-04-29 06:00:12 UTC */
    timestamp: orDash((ms) => isoText(ms, /\.\d+Z/)),
    /** 2025-04-29 06:00:12.250 UTC, for a time that tells one commit from the next */
    instant: orDash((ms) => isoText(ms, /(\.000)?Z/)),
  };
}

// Some writers record nanoseconds, which no Date can hold.
const isTime = (ms: number) => !Number.isNaN(new Date(ms).getTime());

const isThisYear = (ms: number) => new Date(ms).getUTCFullYear() === new Date().getUTCFullYear();

const isoText = (ms: number, ending: RegExp) =>
  isTime(ms) ? new Date(ms).toISOString().replace("T", " ").replace(ending, " UTC") : String(ms);
