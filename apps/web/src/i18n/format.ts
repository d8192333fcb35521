const UNKNOWN = "–";
const BYTE_UNITS = ["B", "KB", "MB", "GB", "TB", "PB"];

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
  const clock = times({ hour: "2-digit", minute: "2-digit" });
  const minute = times({ month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
  const monthDay = times({ month: "short", day: "numeric" });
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
    /** Apr 29, where the year is told otherwise */
    monthDay: orDash(monthDay),
    /** 2025-04-29 */
    date: orDash(date),
    /** Apr 29 in this year, and 2025-04-29 in any other */
    day: orDash((ms) => (isThisYear(ms) ? monthDay(ms) : date(ms))),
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
