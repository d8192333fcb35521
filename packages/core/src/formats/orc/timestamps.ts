import { floorDivide } from "../../schema/temporal.ts";

/** ORC counts seconds from 2015, on the writer's clock. */
const BASE_SECONDS = Date.UTC(2015, 0, 1) / 1000;
const DAY_SECONDS = 86_400;
const YEAR_1900 = Date.UTC(1900, 0, 1) / 1000;
const LAST_DATE_SECONDS = 8.6e12;
const NANOS = 1_000_000_000n;
const MOST_DAYS_KEPT = 100_000;

/** Seconds east of UTC at an instant. */
type Offsets = (seconds: number) => number;

export const isUtc = (zone: string): boolean => /^(Etc\/)?(UTC|GMT|UCT|Z|Zulu)$/.test(zone);

function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+\-−])(\d\d?):?(\d\d)?:?(\d\d)?/.exec(text) ?? [];
  return (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * (sign === "+" ? 1 : -1);
}

function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new Error(`its timestamps are in the unknown time zone ${timeZone}`);
  }
}

/** As java.util.TimeZone has them, which knows no offset before 1900 but today's standard one. */
function offsetsOf(zone: string): Offsets {
  if (isUtc(zone)) return () => 0;
  if (/^GMT[+-]\d/.test(zone)) {
    const fixed = offsetIn(zone);
    return () => fixed;
  }
  const format = formatIn(zone);
  const asked: Offsets = (seconds) =>
    offsetIn(format.format(Math.min(seconds, LAST_DATE_SECONDS) * 1000));
  const standard = Math.min(...[0, 6].map((month) => asked(Date.UTC(2037, month, 1) / 1000)));
  // Asking is slow, and the offset changes on few days.
  const midnights = new Map<number, number>();
  function atMidnight(day: number): number {
    if (midnights.size > MOST_DAYS_KEPT) midnights.clear();
    const offset = midnights.get(day) ?? asked(day * DAY_SECONDS);
    midnights.set(day, offset);
    return offset;
  }
  return (seconds) => {
    if (seconds < YEAR_1900) return standard;
    const day = Math.floor(seconds / DAY_SECONDS);
    const offset = atMidnight(day);
    return offset === atMidnight(day + 1) ? offset : asked(seconds);
  };
}

/** The low three bits count the decimal zeros that were cut off, less one. */
function nanosOf(stored: bigint): bigint {
  const zeros = Number(stored & 7n);
  const nanos = Number(BigInt.asIntN(32, stored >> 3n)) * (zeros ? 10 ** (zeros + 1) : 1);
  if (Math.abs(nanos) >= 1e9) throw new Error("a timestamp's fraction is a second or more");
  return BigInt(nanos);
}

/** From a value's two stored numbers to what the writer's clock showed, in ticks since 1970. */
export function timestampReader(zone: string, isNanos: boolean) {
  const offsetAt = offsetsOf(zone);
  const base = BigInt(BASE_SECONDS - offsetAt(BASE_SECONDS - offsetAt(BASE_SECONDS)));
  return (storedSeconds: bigint, storedNanos: bigint): bigint => {
    const nanos = nanosOf(storedNanos);
    let seconds = storedSeconds + base;
    // Writers round milliseconds towards 1970, and so earlier times up.
    if (seconds < 0n && nanos > 999_999n) seconds--;
    const ticks = (seconds + BigInt(offsetAt(Number(seconds)))) * NANOS + nanos;
    return isNanos ? ticks : floorDivide(ticks, 1000n);
  };
}
