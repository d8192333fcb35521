import fc from "fast-check";
import { expect, test } from "vitest";
import { packText } from "../../lib/link-text.ts";
import { reviewLink } from "../../lib/review-link.ts";
import { parseSearch } from "../../lib/search-params.ts";
import { readReviewLink } from "./link.ts";

const PAGE = "http://localhost/a/#/review?show=safe";
const read = (link) => readReviewLink(parseSearch(link.split("?")[1]));

test("any script comes back with its dialect and values", () => {
  const scripts = fc.record({
    sql: fc.string({ unit: "grapheme" }),
    sqlDialect: fc.constantFrom("spark", "trino", "flink"),
    variables: fc.dictionary(fc.string(), fc.string({ unit: "grapheme" })),
  });
  fc.assert(
    fc.property(scripts, (script) => {
      expect(read(reviewLink(PAGE, script))).toEqual(script);
    }),
    { seed: 1 },
  );
});

test("a link that was cut or holds something else is damaged, and a later version is newer", () => {
  const link = reviewLink(PAGE, { sql: "USE a", sqlDialect: "trino", variables: { env: "dev" } });
  for (let end = link.indexOf("v=1") + 3; end < link.length; end++) {
    expect(read(link.slice(0, end))).toBe("damaged");
  }
  for (const text of ["USE a", '{"sql":"USE a","sqlDialect":"hive","variables":{}}']) {
    const { packed, crc } = packText(text);
    expect(readReviewLink({ v: "1", script: packed, crc })).toBe("damaged");
  }
  expect(read(link.replace("v=1", "v=2"))).toBe("newer");
  expect(read(PAGE)).toBeUndefined();
});
