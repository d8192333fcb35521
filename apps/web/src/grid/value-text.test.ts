import { expect, test } from "vitest";
import { primitiveText } from "./value-text.ts";

test.each([
  ["double", -0, "-0.0"],
  ["double", 100, "100.0"],
  ["double", 1e21, "1e+21"],
  ["double", "NaN", "NaN"],
  ["float", Math.fround(1.1), "1.1"],
  ["double", Math.fround(1.1), "1.100000023841858"],
  ["long", "9223372036854775807", "9223372036854775807"],
  ["decimal(9, 2)", "14.20", "14.20"],
  ["timestamp", "2017-11-16T22:31:00.000000", "2017-11-16 22:31:00"],
  ["timestamptz", "2017-11-16T22:31:08.010200+00:00", "2017-11-16 22:31:08.0102+00:00"],
  ["timestamp_ns", "2017-11-16T22:31:08.000000001", "2017-11-16 22:31:08.000000001"],
  ["time", "22:31:10.500000", "22:31:10.5"],
  ["binary", "", "0x"],
  ["boolean", false, "false"],
  ["string", null, "NULL"],
  ["string", "NULL", '"NULL"'],
  ["string", "", '""'],
  ["string", '""', '"\\"\\""'],
  ["string", "a ", '"a "'],
  ["string", "a\nb", '"a\\nb"'],
  ["string", "a\u202eb", '"a\\u202eb"'],
  ["string", "T 1.0", "T 1.0"],
])("%s %j shows as %s", (type, cell, text) => {
  expect(primitiveText(cell, type)).toBe(text);
});
