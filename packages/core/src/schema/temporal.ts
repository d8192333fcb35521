const MS_PER_DAY = 86_400_000;
// The calendar repeats every 400 years, which lets Date serve for days beyond its own range.
const DAYS_PER_CYCLE = 146_097;

/** Digits of a second that a type holds: microseconds or nanoseconds. */
export type Digits = 6 | 9;

export const ticksPerSecond = (digits: Digits): bigint =>
  digits === 6 ? 1_000_000n : 1_000_000_000n;
export const ticksPerDay = (digits: Digits): bigint => 86_400n * ticksPerSecond(digits);

export function floorDivide(value: bigint, by: bigint): bigint {
  return value / by - (value % by < 0n ? 1n : 0n);
}

const pad = (value: number | bigint, width: number) => String(value).padStart(width, "0");

export function civilDate(days: number): { year: number; month: number; day: number } {
  const cycles = Math.floor(days / DAYS_PER_CYCLE);
  const date = new Date((days - cycles * DAYS_PER_CYCLE) * MS_PER_DAY);
  const year = date.getUTCFullYear() + cycles * 400;
  return { year, month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function formatDate(days: number): string {
  const { year, month, day } = civilDate(days);
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  return `${sign}${pad(Math.abs(year), 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

export function formatTime(ticks: bigint, digits: Digits): string {
  const seconds = Number(ticks / ticksPerSecond(digits));
  const [hours, minutes] = [Math.trunc(seconds / 3600), Math.trunc(seconds / 60) % 60];
  return `${pad(hours, 2)}:${pad(minutes, 2)}:${pad(seconds % 60, 2)}.${pad(ticks % ticksPerSecond(digits), digits)}`;
}

export function formatTimestamp(ticks: bigint, digits: Digits): string {
  const days = floorDivide(ticks, ticksPerDay(digits));
  return `${formatDate(Number(days))}T${formatTime(ticks - days * ticksPerDay(digits), digits)}`;
}

/** Days since 1970, or undefined for a date that does not exist. */
export function parseDate(text: string): number | undefined {
  const match = /^([+-]?\d{4,7})-(\d\d?)-(\d\d?)$/.exec(text);
  if (!match) return undefined;
  const [year, month, day] = [Number(match[1]), Number(match[2]), Number(match[3])];
  const cycles = Math.floor((year - 2000) / 400);
  const days = Date.UTC(year - cycles * 400, month - 1, day) / MS_PER_DAY + cycles * DAYS_PER_CYCLE;
  const found = civilDate(days);
  return found.month === month && found.day === day ? days : undefined;
}

/** Ticks since midnight, or undefined if the text is no time or is finer than the type. */
export function parseTime(text: string, digits: Digits): bigint | undefined {
  const match = /^(\d\d?):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?$/.exec(text);
  const fraction = (match?.[4] ?? "").replace(/0+$/, "");
  if (!match || Number(match[1]) > 23 || fraction.length > digits) return undefined;
  const seconds = Number(match[1]) * 3600 + Number(match[2]) * 60 + Number(match[3] ?? 0);
  return BigInt(seconds) * ticksPerSecond(digits) + BigInt(fraction.padEnd(digits, "0"));
}

const TIMESTAMP =
  /^([+-]?\d+-\d+-\d+)(?:[T ]([\d:.]+)\s*(?:Z|UTC|GMT|([+-])(0?\d|1[0-8])(?::?([0-5]\d))?)?)?$/i;

/** Ticks since 1970 UTC. Text with no zone is UTC. */
export function parseTimestamp(text: string, digits: Digits): bigint | undefined {
  const match = TIMESTAMP.exec(text);
  const days = parseDate(match?.[1] ?? "");
  const time = parseTime(match?.[2] ?? "00:00", digits);
  if (!match || days === undefined || time === undefined) return undefined;
  const offset = BigInt(Number(match[4] ?? 0) * 3600 + Number(match[5] ?? 0) * 60);
  const east = match[3] === "-" ? -offset : offset;
  return BigInt(days) * ticksPerDay(digits) + time - east * ticksPerSecond(digits);
}
