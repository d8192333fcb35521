import fc from "fast-check";
import { expect, test } from "vitest";
import { readScriptLink, scriptLink } from "./script-link.ts";
import { parseSearch } from "./search-params.ts";

const PAGE = "http://localhost/a/b/#/tables/x/data?schema=1";
const read = (link) => readScriptLink(parseSearch(link.split("?")[1] ?? ""));

test("a link of version 1 keeps its spelling", () => {
  expect(scriptLink(PAGE, { sql: "123456789", withRows: true })).toBe(
    "http://localhost/a/b/#/script?v=1&rows=1&sql=MTIzNDU2Nzg5&crc=cbf43926",
  );
});

test("any script comes back as it was written", () => {
  const scripts = fc.record({
    sql: fc.string({ unit: "grapheme", minLength: 1 }),
    sqlDialect: fc.constantFrom(undefined, "trino", "flink"),
    withRows: fc.boolean(),
  });
  fc.assert(
    fc.property(scripts, (script) => {
      expect(read(scriptLink(PAGE, script))).toEqual(script);
    }),
    { seed: 1 },
  );
});

test("a link that was cut anywhere or altered is damaged, and a later version is newer", () => {
  const link = scriptLink(PAGE, { sql: "CREATE TABLE t (`城市` STRING);", withRows: false });
  for (let end = link.indexOf("?"); end < link.length; end++) {
    expect(read(link.slice(0, end))).toBe("damaged");
  }
  expect(read(link.replace("sql=Q", "sql=R"))).toBe("damaged");
  expect(read(link.replace("sql=Q", "sql=!"))).toBe("damaged");
  expect(read(link.replace("v=1", "v=2"))).toBe("damaged");
  expect(read(link.replace("v=1", "v=3"))).toBe("newer");
});
