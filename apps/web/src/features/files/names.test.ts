import { expect, test } from "vitest";
import { partitionText } from "../../table/partition-text.ts";
import { shortName } from "./names.ts";

const UUID = "e41c9ce9-b869-4784-9da3-8b65de6ff99a";

test.for([
  ["s3://a/v13.metadata.json", 18, "v13.metadata.json"],
  [`${UUID}-m0.avro`, 18, "e41c9ce…9a-m0.avro"],
  [`00011-${UUID}.metadata.json`, 20, "00011….metadata.json"],
  [`00011-${UUID}.metadata.json`, 16, "00011-e41c….json"],
  ["😀".repeat(20), 8, "😀😀😀😀😀…😀😀"],
])("%s in %i characters keeps its ending", ([path, length, short]) => {
  expect(shortName(path, length)).toBe(short);
});

test.for([
  ["year", 55, "2025"],
  ["month", 661, "2025-02"],
  ["month", -1, "1969-12"],
  ["day", 19_783, "2024-03-01"],
  ["hour", 474_801, "2024-03-01 09:00"],
  ["bucket[8]", 5, "5"],
  ["day", null, "NULL"],
  ["year", 2_000_000_000, "2000000000"],
])("the %s partition %s shows as %s", ([transform, value, text]) => {
  expect(partitionText(transform, { type: "int", value })).toBe(text);
});
