import { expect, test } from "vitest";
import { primitiveOf } from "../schema/types.ts";
import { fromCell, toCell } from "../schema/values.ts";
import { transformOf } from "./transforms.ts";

function transformed(name, type, cell) {
  const { apply, resultType } = transformOf(name, type);
  return toCell(primitiveOf(resultType), apply(fromCell(primitiveOf(type), cell)));
}

// The hashes are those of the specification's appendix B.
test.each([
  ["int", 34, 2017239379],
  ["long", "34", 2017239379],
  ["decimal(9, 2)", "14.20", -500754589],
  ["date", "2017-11-16", -653330422],
  ["time", "22:31:08", -662762989],
  ["timestamptz", "2017-11-16T14:31:08-08:00", -2047944441],
  ["timestamp_ns", "2017-11-16T22:31:08.000001001", -1207196810],
  ["string", "iceberg", 1210000089],
  ["uuid", "f79c3e09-677c-4bbd-a479-3f349cb785e7", 1488055340],
  ["binary", "00010203", -188683207],
])("buckets a %s", (type, cell, hash) => {
  expect(transformed("bucket[2147483647]", type, cell)).toBe(hash & 0x7fffffff);
});

test.each([
  ["truncate[10]", "int", -1, -10],
  ["truncate[50]", "decimal(9, 2)", "10.65", "10.50"],
  ["truncate[2]", "string", "😀冰山", "😀冰"],
  ["year", "date", "1969-12-31", -1],
  ["month", "timestamp", "1971-02-01", 13],
  ["day", "timestamp", "1969-12-31T23:59:59.999999", "1969-12-31"],
  ["hour", "timestamp_ns", "1969-12-31T23:59:59", -1],
])("%s of the %s %j is %j", (name, type, cell, result) => {
  expect(transformed(name, type, cell)).toBe(result);
});

test.each([
  ["hour", "date"],
  ["bucket[4]", "double"],
  ["bucket[0]", "int"],
  ["zorder", "int"],
])("there is no %s of a %s", (name, type) => expect(transformOf(name, type)).toBeUndefined());
