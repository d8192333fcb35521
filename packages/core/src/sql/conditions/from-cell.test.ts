import { expect, test } from "vitest";
import { fixtureTable, tableFrom } from "../../../test/support.ts";
import { readRows } from "../../plan/rows.ts";
import { ancestryOf, fieldsById } from "../../schema/walk.ts";
import { cellConditions, withCondition } from "./from-cell.ts";

const ODD = String.raw`CREATE TABLE t (now float, like double, date date, timestamp timestamp, x string,
    e binary, in struct<between: decimal(38, 10), ${"`a.b``c`"}: bigint>, interval timestamp_ntz);
  INSERT INTO t VALUES
    (1.1, 1e300, '0001-01-01', '1969-12-31 23:59:59.999999', 'it\'s \\ \n\u0000 ${"$"}{a} -- %_ ，😀', X'', struct(-0.0000000001, -9223372036854775808), '9999-12-31 23:59:59'),
    (1e-45, 5e-324, '+12345-01-01', '+12345-01-01 00:00:00', '', X'00ff', struct(NULL, 9007199254740993), '-0001-01-01 00:00:00'),
    (3.4028235e38, 0.1, '-0044-03-15', NULL, 'NULL', NULL, NULL, NULL),
    (CAST('NaN' AS float), CAST('-Infinity' AS double), NULL, NULL, ' ', NULL, NULL, NULL),
    (CAST('-0.0' AS float), CAST('-0.0' AS double), NULL, NULL, '\\u0041', NULL, NULL, NULL)`;

test.each([
  "odd values",
  "all_primitive_types",
  "unusual_names",
  "nested_evolution",
  "type_widening",
  "imported_v1",
  "v3_deletion_vectors",
])("a cell's conditions keep or drop its row as they say: %s", async (name) => {
  const table = await (await (name === "odd values" ? tableFrom(ODD) : fixtureTable(name))).open();
  const all = await readRows(table, { limit: 6 });
  const placeIn = ({ files }, { file, position }) => `${files[file].path} ${position}`;
  expect(all.rows.length).toBeGreaterThan(1);
  for (const located of fieldsById(all.schema).values()) {
    const [root, ...inner] = ancestryOf(located).reverse();
    if (inner.some(({ role }) => role !== "field")) continue;
    for (const row of all.rows) {
      const top = row.values[all.columns.findIndex(({ id }) => id === root.field.id)];
      const cell = inner.reduce((value, { field }) => value?.[field.id] ?? null, top);
      const keeping = cell === null ? ["IS NULL"] : ["=", "<=", ">=", "IS NOT NULL"];
      // All comparisons share one constant, so the first stands for them in the larger tables.
      const conditions = cellConditions(located, cell).slice(0, name === "odd values" ? 8 : 1);
      for (const { operator, text: where } of conditions) {
        const found = await readRows(table, { where, limit: 6 });
        const isKept = found.rows.some((each) => placeIn(found, each) === placeIn(all, row));
        expect(isKept, where).toBe(keeping.includes(operator));
      }
    }
  }
});

test.each([
  [undefined, "c"],
  ["-- nothing", "c"],
  ["a AND (b OR s = ')')", "a AND (b OR s = ')') AND c"],
  ["where a or b; -- why", "(a or b) AND c"],
  ["s = ' OR '", "s = ' OR ' AND c"],
])("a condition is added to %s", (where, both) => expect(withCondition(where, "c")).toBe(both));
