import { expect, test } from "vitest";
import { spark } from "../../support/judges.ts";
import { expectInexpressible, runsExportedScripts } from "../../support/script-suite.ts";
import { pendingScript } from "../../support/scripts.ts";
import { bergscopeTable, columnsOf, everyType, sorted } from "../../support/tables.ts";

runsExportedScripts("spark", [1, 2, 3], 18);

/** The statements that the script's comments show, run in spite of them. */
const uncommented = ({ statements }) => ({
  statements: statements.map(({ text, expressible }) => ({
    text: expressible
      ? text
      : text.replace(/^.*\n/, "").replace(/^-- /gm, "").replace(" t ", " db.t "),
  })),
});

const add = (type) => [{ op: "add", name: "c", type }];

test.each([
  ...[
    "uuid",
    "time",
    "fixed[3]",
    "timestamp_ns",
    "timestamptz_ns",
    "geometry",
    "geography",
    "unknown",
  ]
    .map(add)
    .map((edit) => [edit]),
  ...[
    "ADD COLUMN c int DEFAULT 1",
    "ADD COLUMN c int NOT NULL DEFAULT 1",
    "ADD COLUMN c struct<x: int DEFAULT 1>",
    "ADD COLUMN c array<int NOT NULL>",
    "ADD COLUMN c map<int, int NOT NULL>",
    "ALTER COLUMN a SET NOT NULL",
    "ALTER COLUMN a SET DEFAULT 1",
    "ALTER COLUMN b COMMENT NULL",
  ].map((clause) => [`ALTER TABLE t ${clause}`]),
])("Spark cannot make %j", async (edit) => {
  const outcome = await expectInexpressible("spark", 3, edit, uncommented);
  expect(outcome).toMatch(/another schema|unsupported|not support|cannot|syntax error/i);
  expect(outcome).not.toContain("NOT_FOUND");
});

/** Runs statements in Spark on the table itself, and gives all its rows. */
async function rowsAfter({ folder }, ...statements) {
  await spark("use", { warehouse: folder.replace(/\/db\/t$/, "") });
  await spark("run", { statements });
  return (await spark("read", { folder })).rows;
}

test("Spark inserts the values that Bergscope exports", async () => {
  const all = everyType(2);
  // Spark 4.1 reads no Iceberg table with a time column.
  const fields = all.fields.map((field) =>
    field.type === "time" ? { ...field, type: "string" } : field,
  );
  const table = await bergscopeTable(`(${columnsOf(fields)})`, 2);
  const { text } = await pendingScript(table, [{ op: "insert", rows: all.rows }], "spark");
  expect(sorted(await rowsAfter(table, text))).toEqual(sorted(all.rows.map(Object.values)));
});

const LITERALS = {
  string: String.raw`'it''s' | "say ""hi""" | 'a' 'b' | 'it\'s' | '\n\t\0\Z\b\r' | '\%\_\q\\' | '\u51B0\U0001F600\101'
    | "it's" | '''' | 12 | 1.50 | true`,
  int: "-2147483648 | +7 | 1e2 | 5S | 5Y | CAST('12' AS int)",
  bigint: "9223372036854775807 | -9223372036854775808 | 9007199254740993L",
  float: "1.1 | 1.1F | 16777217 | CAST('NaN' AS float) | -0.0F",
  double:
    "0.1 | 1e-7 | 1.1F | -0.0D | -0e0 | .5 | 5. | CAST('-Infinity' AS double) | CAST(1.1 AS float)",
  "decimal(38, 2)": "1.5 | 1.50BD | 123456789012345678901234567890.12 | -0.01 | 3",
  boolean: "TRUE | false | CAST('true' AS boolean)",
  date: "DATE '2024-02-29' | DATE '0001-01-01' | TIMESTAMP '2024-02-29 23:00:00' | TIMESTAMP '2024-02-29 23:00:00-05:00'",
  timestamp: `TIMESTAMP '2024-02-29 08:00:00+08:00' | TIMESTAMP '2024-02-29T01:02:03.000004Z' | TIMESTAMP '2024-02-29'
    | DATE '2024-02-29' | TIMESTAMP_NTZ '1969-12-31 23:59:59.5'`,
  timestamp_ntz:
    "TIMESTAMP_NTZ '2024-02-29 01:02:03' | TIMESTAMP '2024-02-29 08:00:00+08:00' | TIMESTAMP_NTZ '2024-02-29 08:00:00+08:00'",
  binary: "X'00fF' | x'' | CAST('冰' AS binary)",
  "struct<a: int, b: array<string>>": "named_struct('a', 1, 'b', array('x', NULL))",
  "map<string, int>": "map('k', 1, 'n', NULL)",
};

test.each(Object.entries(LITERALS))(
  "literals of %s mean what they mean in Spark",
  async (type, all) => {
    const literals = all.split("|").map((each) => each.trim());
    const [ours, theirs] = [
      await bergscopeTable(`(c ${type})`, 2),
      await bergscopeTable(`(c ${type})`, 2),
    ];
    const inserts = literals.map((literal) => `INSERT INTO db.t VALUES (${literal})`);
    await ours.commit(inserts.join(";"));
    await rowsAfter(theirs, ...inserts);
    const named = async (table) => (await table.values()).map(([cell], at) => [literals[at], cell]);
    expect(await named(ours)).toHaveLength(literals.length);
    expect(await named(ours)).toEqual(await named(theirs));
  },
);

test("-0.0 keeps its sign in Bergscope, while Spark reads it as a decimal, which has none", async () => {
  const table = await bergscopeTable("(c double)", 2);
  const insert = "INSERT INTO db.t VALUES (-0.0)";
  await table.commit(insert);
  await rowsAfter(table, insert);
  expect(await table.values()).toEqual([[-0], [0]]);
});
