import { expect, test } from "vitest";
import { formattersFor } from "./format.ts";

const format = formattersFor("en");

test("an unknown figure is a dash, and zero is zero", () => {
  expect([format.count(null), format.bytes(undefined), format.count(0)]).toEqual(["–", "–", "0"]);
});

test("sizes change unit before they round to 1,000", () => {
  expect([999, 91_200, 999_600, 1_940_000].map(format.bytes)).toEqual([
    "999 B",
    "91 KB",
    "1 MB",
    "1.9 MB",
  ]);
});

test("large counts follow the locale", () => {
  expect(format.compact(5_612_003)).toBe("5.6M");
  expect(formattersFor("zh-CN").compact(5_612_003)).toBe("561.2万");
});

test("times are UTC, and one out of range shows as its number", () => {
  expect(format.timestamp(Date.UTC(2025, 3, 29, 6, 0, 12))).toBe("2025-04-29 06:00:12 UTC");
  expect(format.timestamp(1e18)).toBe("1000000000000000000");
});

test("a day of any other year than this has its year", () => {
  const [old, recent] = [2022, new Date().getUTCFullYear()].map((year) =>
    Date.UTC(year, 1, 16, 17, 43),
  );
  expect([format.day(old), format.time(old)]).toEqual(["2022-02-16", "2022-02-16 17:43 UTC"]);
  expect([format.day(recent), format.time(recent)]).toEqual(["Feb 16", "Feb 16, 17:43 UTC"]);
});

test("a limit is in binary units only where those state it exactly", () => {
  const limits = [0, 100, 1024, 96 * 2 ** 20, 1536 * 2 ** 20, 2 ** 30, 128_000_000, 2 ** 20 + 1];
  expect(limits.map(formattersFor("en").limit).join(" | ")).toBe(
    "0 B | 100 B | 1 KiB | 96 MiB | 1,536 MiB | 1 GiB | 128 MB | 1 MB",
  );
});

test("a share is never rounded to none or all", () => {
  const shares = [0, 1e-7, 0.004, 0.06, 0.65, 0.996, 1 - 1e-7, 1].map(formattersFor("en").share);
  expect(shares.join(" ")).toBe("0% <0.1% 0.4% 6% 65% 99.6% >99.9% 100%");
});

test("a duration is told in its largest unit", () => {
  const { duration, ago } = formattersFor("en");
  expect([duration(5_400_000), duration(3_700_000, Math.ceil), ago(0, 959_000)]).toEqual([
    "1.5 hours",
    "2 hours",
    "15 minutes ago",
  ]);
});
