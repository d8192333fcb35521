import fc from "fast-check";
import { expect, test } from "vitest";
import { decimalBytes } from "./decimal.ts";
import { primitiveOf } from "./types.ts";
import { fromCell, normalCell, toCell } from "./values.ts";

test.each([
  ["long", "9223372036854775807", "9223372036854775807"],
  ["long", 34, "34"],
  ["int", "-2147483648", -2147483648],
  ["int", "1.0", 1],
  ["float", "1.1", 1.100000023841858],
  ["double", "-0.0", -0],
  ["double", "NaN", "NaN"],
  ["decimal(38, 2)", "-.5", "-0.50"],
  ["decimal(4, 2)", "1.5e1", "15.00"],
  ["date", "2024-2-29", "2024-02-29"],
  ["date", "0001-01-01", "0001-01-01"],
  ["time", "8:15", "08:15:00.000000"],
  ["timestamp", "1969-12-31 23:59:59.999999", "1969-12-31T23:59:59.999999"],
  ["timestamptz", "2025-01-01T08:00:00+08:00", "2025-01-01T00:00:00.000000+00:00"],
  ["timestamptz_ns", "2025-01-01", "2025-01-01T00:00:00.000000000+00:00"],
  ["uuid", "F79C3E09-677C-4BBD-A479-3F349CB785E7", "f79c3e09-677c-4bbd-a479-3f349cb785e7"],
  ["fixed[2]", "0AFF", "0aff"],
])("%s spells %j as %j", (type, given, cell) => expect(normalCell(type, given)).toBe(cell));

test.each([
  ["int", 2147483648],
  ["int", 1.5],
  ["long", "9223372036854775808"],
  ["long", 2 ** 60],
  ["long", ""],
  ["float", 1e39],
  ["double", "0x10"],
  ["decimal(4, 2)", "100.00"],
  ["decimal(4, 2)", "1.005"],
  ["date", "2023-02-29"],
  ["time", "24:00"],
  ["timestamp", "2025-01-01 00:00:00.0000001"],
  ["timestamp_ns", "2300-01-01"],
  ["string", 5],
  ["string", "\ud800"],
  ["fixed[2]", "0a"],
  ["boolean", "true"],
])("%s cannot hold %j", (type, given) => expect(normalCell(type, given)).toBeUndefined());

test("every 64-bit timestamp and 32-bit date survives its text", () => {
  const ticks = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
  const cases = fc.oneof(
    fc.tuple(fc.constantFrom("timestamp", "timestamptz_ns", "long", "decimal(38, 7)"), ticks),
    fc.tuple(fc.constant("date"), fc.integer()),
  );
  const survives = ([name, value]) => {
    const type = primitiveOf(name);
    expect(fromCell(type, toCell(type, value))).toBe(value);
  };
  fc.assert(fc.property(cases, survives), { seed: 1, numRuns: 2000 });
});

test("a decimal takes the fewest bytes that hold it", () => {
  for (let precision = 1; precision <= 38; precision++) {
    const holds = (bytes) => 10n ** BigInt(precision) - 1n < 2n ** BigInt(8 * bytes - 1);
    const bytes = decimalBytes(precision);
    expect(holds(bytes) && (bytes === 1 || !holds(bytes - 1))).toBe(true);
  }
});
