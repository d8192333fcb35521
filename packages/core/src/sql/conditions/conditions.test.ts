import { expect, test } from "vitest";
import { codeOf, tableFrom } from "../../../test/support.ts";
import { readRows } from "../../plan/rows.ts";

const table =
  await tableFrom(`CREATE TABLE t (id int, n bigint, f float, d decimal(5, 2), s string, day date, ts timestamp,
    local timestamp_ntz, ok boolean, bin binary, tags map<string, int>, items array<struct<sku: string>>, now int);
  INSERT INTO t VALUES
    (1, 1, 1.1, 1.50, 'A_b', '2026-03-01', '2026-03-01 00:00:00', '2026-03-01 08:00:00', true, X'0a', map('k', 1), array(struct('x')), 1),
    (2, 3, 2, 2.00, 'a%😀', '2026-03-02', '2026-03-01 23:00:00.000001', NULL, false, 'hi', map(), array(), 2),
    (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)`);

const idsOf = async (where) => (await table.values({ where })).map(([id]) => id).join("");

test.each([
  ["WHERE ID = 1;", "1"],
  ["id = 1.5 OR id > 2.5", "3"],
  ["id <= 1.9 OR id >= 99999999999999999999", "1"],
  ["id != 1.5 AND id IN ('2', 1e0)", "12"],
  ["d = 1.5 OR d > 2.001", "1"],
  ["f = 1.1", ""],
  ["f = 1.1F", "1"],
  ["day = '2026-03-01 10:00'", "1"],
  ["day >= TIMESTAMP '2026-03-01 10:00'", "2"],
  ["ts > '2026-03-02T07:00:00+08:00'", "2"],
  ["ts = DATE '2026-03-01' AND ts >= '2026-03'", "1"],
  ["local = '2026-03-01 08:00:00+08:00'", "1"],
  ["ts < current_timestamp OR ts >= now()", "12"],
  ["now = 2", "2"],
  ["ok", "1"],
  ["NOT ok", "2"],
  ["ok IS NOT TRUE", "23"],
  ["bin IN (X'A', 'hi')", "12"],
  ["s LIKE 'a\\%_'", "2"],
  ["s ILIKE 'a!_B' ESCAPE '!'", "1"],
  ['s = "A_b"', "1"],
  ["tags['k'] = 1 AND items[0].sku = 'x'", "1"],
  ["items[0] IS NULL AND tags IS NOT NULL", "2"],
  ["n > id", "2"],
  ["d = f OR 1 IN (n, d)", "12"],
  ["n IS DISTINCT FROM id", "23"],
  ["ts >= day", "1"],
  ["n NOT IN (3, NULL)", ""],
  ["1 = 1 AND 'a' < 'b' AND NOT NULL IS NOT NULL", "123"],
  ["NULL OR 1 > 2", ""],
  ["id = 1 OR id = 2 AND id = 3", "1"],
  [`${"(".repeat(50)}id = 1${")".repeat(50)}`, "1"],
])("%s", async (where, ids) => expect(await idsOf(where)).toBe(ids));

test.each([
  ["id = 1 AND s = paid", "filter_column_unknown", "paid"],
  ["year(ts) = 2026", "filter_function", "year(ts)"],
  ["s = 5", "constant_incomparable", "5"],
  ["id IN (1, 'x')", "constant_incomparable", "'x'"],
  ["day = '2026-02-30'", "constant_incomparable", "'2026-02-30'"],
  ["tags = 1", "constant_incomparable", "1"],
  ["ok AND id", "condition_expected", "id"],
  ["id LIKE '1%'", "like_needs_string", "id LIKE '1%'"],
  ["s LIKE 'a\\\\b'", "like_escape_invalid", "s LIKE 'a\\\\b'"],
  ["s = id", "columns_incomparable", "id"],
  ["items.sku = 'x'", "subscript_needed", "items.sku"],
])("%s is refused at its cause", async (where, code, part) => {
  const { problem, span } = await idsOf(where).catch((error) => error);
  expect([problem.code, where.slice(span.start, span.end)]).toEqual([code, part]);
});

test.each([
  ["id = ", "sql_incomplete"],
  ["id = 1 id", "sql_syntax"],
  ["s = 'a", "sql_unclosed"],
  ["id ＝ 1", "sql_punctuation"],
  ["(".repeat(20_000), "type_too_deep"],
])("bad syntax %# is named", async (where, code) =>
  expect(await codeOf(() => idsOf(where))).toBe(code),
);

test("a cursor goes only with its own condition", async () => {
  const opened = await table.open();
  const { next: cursor } = await readRows(opened, { where: "id > 0", limit: 1 });
  for (const where of [undefined, "id > 1"])
    expect(await codeOf(() => readRows(opened, { where, cursor, limit: 1 }))).toBe(
      "cursor_other_filter",
    );
});

test("SELECT filters and counts, pending rows included", async () => {
  const { results } = await table.preview(
    "INSERT INTO t (id) VALUES (4); SELECT id FROM t WHERE n IS NULL LIMIT 5; SELECT count(*) FROM t; SELECT COUNT(1) FROM t WHERE ok",
  );
  expect(results.map(({ rows }) => rows.map(({ values }) => values))).toEqual([
    [[3], [4]],
    [["4"]],
    [["1"]],
  ]);
});
