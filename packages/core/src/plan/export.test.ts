import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyChange, outline, WIDE_START } from "../../test/changes.ts";
import { tableFrom } from "../../test/support.ts";
import { baseOf } from "../metadata/base.ts";
import { fieldsById } from "../schema/walk.ts";
import { commitChanges } from "./commit.ts";
import { exportChanges } from "./export.ts";
import { exportDiff } from "./export-diff.ts";

const START = "CREATE TABLE db.t (p int, q int, s struct<x: int, y: int>)";
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");
const exported = async (sql, dialect, start = START) =>
  exportChanges(await (await tableFrom(start)).open(), { sql }, dialect);
const codeOf = ({ text }) => text.split("\n").filter((line) => line && !/^(--|#)/.test(line));

test("what relies on a skipped statement is skipped with it, and the top says so", async () => {
  const sql = alter(
    "RENAME COLUMN p TO OldP",
    "RENAME COLUMN q TO p",
    "DROP COLUMN p",
    "DROP COLUMN s.x",
  );
  const script = await exported(sql, "trino");
  expect(codeOf(script)).toEqual(["ALTER TABLE db.t", "  DROP COLUMN s.x;"]);
  expect(script.text).toMatch(/^-- WARNING: .* Trino cannot run: 3 of 4\./);
});

test("rows are not inserted into a struct whose fields could not be moved", async () => {
  const sql = `${alter("ALTER COLUMN s.y FIRST")} INSERT INTO t (s) VALUES ((1, 2))`;
  expect(codeOf(await exported(sql, "trino"))).toEqual([]);
});

test.each(["spark", "trino", "flink"])(
  "read back, a %s script does what the preview showed, or says that it cannot",
  async (dialect) => {
    const table = await tableFrom(WIDE_START);
    const opened = await table.open();
    const oldIds = (schema) =>
      [...fieldsById(schema).keys()].filter((id) => id <= opened.metadata.lastColumnId);
    const seen = { whole: 0, dependent: 0 };

    async function replays(tried) {
      const { steps, acceptedSchema } = await table.preview(tried, { files: 0 });
      const changes = steps.flatMap(({ change, verdict }) => (verdict === "refused" ? [] : change));
      const script = await exportChanges(opened, { changes }, dialect);
      const running = script.statements.filter(
        ({ expressible, text }) => expressible && !/^SET /.test(text),
      );
      const replay = await table.preview({ sql: script.text, sqlDialect: dialect }, { files: 0 });
      expect(replay.findings.filter(({ verdict }) => verdict === "refused")).toEqual([]);

      const isWhole = script.statements.every(({ expressible }) => expressible);
      expect(script.text.startsWith("-- WARNING: This script does not")).toBe(!isWhole);
      if (isWhole) expect(outline(replay.schema)).toEqual(outline(acceptedSchema));
      // Each statement meets the field that it was written for, and nothing else is dropped.
      const old = (id) => (id > opened.metadata.lastColumnId ? "new" : id);
      expect(replay.steps.map(({ fieldId }) => old(fieldId))).toEqual(
        running.map(({ fieldId }) => old(fieldId)),
      );
      expect(oldIds(replay.schema)).toEqual(expect.arrayContaining(oldIds(acceptedSchema)));
      seen.whole += Number(isWhole && running.length > 0);
      seen.dependent += Number(script.text.includes("that was left out"));
    }
    const changes = fc.array(anyChange, { minLength: 3, maxLength: 40, size: "max" });
    await fc.assert(fc.asyncProperty(changes, replays), { seed: 11, numRuns: 300 });
    expect(Math.min(seen.whole, seen.dependent)).toBeGreaterThan(3);
  },
);

describe("IF EXISTS and IF NOT EXISTS", () => {
  const sql = alter(
    "ADD COLUMN IF NOT EXISTS n int",
    "ADD COLUMN IF NOT EXISTS p int",
    "DROP COLUMN IF EXISTS q",
    "DROP COLUMN IF EXISTS gone",
  );
  const clausesOf = (script) => codeOf(script).filter((line) => line.startsWith("  "));

  test("stay in Trino, also where they find nothing to do", async () => {
    expect(clausesOf(await exported(sql, "trino"))).toEqual([
      "  ADD COLUMN IF NOT EXISTS n integer;",
      "  ADD COLUMN IF NOT EXISTS p integer;",
      "  DROP COLUMN IF EXISTS q;",
      "  DROP COLUMN IF EXISTS gone;",
    ]);
  });

  test("stay in Spark as far as it has them, and are named otherwise", async () => {
    const script = await exported(sql, "spark");
    expect(clausesOf(script)).toEqual([
      "  ADD COLUMN n int;",
      "  DROP COLUMN IF EXISTS q;",
      "  DROP COLUMN IF EXISTS gone;",
    ]);
    expect(script.text).toContain("-- Spark has no ADD COLUMN IF NOT EXISTS");
    expect(script.text).toContain("-- ALTER TABLE db.t ADD COLUMN IF NOT EXISTS p int;");
    expect(script.warnings).toEqual([]);
  });
});

test.each([
  ["spark", "--"],
  ["trino", "--"],
  ["pyiceberg", "#"],
])("%s keeps comments and statements that were set aside, as comments", async (dialect, marker) => {
  const sql = `-- ticket 7 \\\nALTER TABLE t DROP COLUMN p; -- unused\r
/* two\nlines */ -- UPDATE t SET q = 1;
ALTER TABLE t DROP COLUMN q; SELECT * FROM t;\n-- done`;
  const { text } = await exported(sql, dialect);
  const lines = text
    .split("\n")
    .filter((line) => line.startsWith(marker) || /drop c|delete_/i.test(line));
  expect(
    lines.map((line) => (line.startsWith(marker) ? line.slice(marker.length + 1) : "drop")),
  ).toEqual([
    expect.stringMatching(/^WARNING: Statements that were commented out.*: 1\.$/),
    ...["ticket 7 \\ ", "unused", "drop", "two", "lines", "UPDATE t SET q = 1;", "drop"],
    ...["This changes nothing:", "SELECT * FROM t;", "done"],
  ]);
});

test.each(["spark", "trino", "pyiceberg"])(
  "no type from the metadata becomes %s code",
  async (dialect) => {
    const table = await tableFrom(
      "CREATE TABLE t (a int, u unknown) TBLPROPERTIES ('format-version' = '3'); ALTER TABLE t ADD COLUMNS (b int, c int)",
    );
    await table.editMetadata(({ schemas: [, { fields }] }) => {
      fields[1].type = "int;\nboom()";
      fields[2].type = {
        type: "list",
        "element-id": 9,
        "element-required": false,
        element: "x); boom(",
      };
      fields[3].type = "GEOMETRY(\nboom\n)";
    });
    const script = exportDiff(await table.open(), 0, 1, dialect);
    expect(
      codeOf(script)
        .map((line) => line.replace(/"[^"]*"/g, ""))
        .join("\n"),
    ).not.toContain("boom");
    expect(script.warnings).toMatchObject([{ code: "export_incomplete" }]);
  },
);

describe("a rehearsal's script", () => {
  async function rehearsed(history, sqlOf) {
    const { workspace, open } = await tableFrom(`${START}; ${history}`);
    const { handle, metadata } = await open();
    const copy = await workspace.rehearse(handle.entry.id);
    const after = await commitChanges(copy, baseOf(copy.metadata), { sql: sqlOf(metadata) });
    return exportDiff(
      after,
      metadata.schema["schema-id"],
      after.metadata.schema["schema-id"],
      "spark",
    );
  }

  test("does not pass an undrop off as an add", async () => {
    // The drop makes the first schema current again, so the field is only in a later one.
    const history = alter("ADD COLUMN n int", "DROP COLUMN n");
    const script = await rehearsed(history, () => "CALL bergscope.undrop_column('t', 6)");
    expect(codeOf(script)).toEqual([]);
    expect(script.text).toContain("cannot bring back field 6");
  });

  test("has its rollback, and says that it lacks its rows", async () => {
    const insert = "INSERT INTO t (p) VALUES (1);";
    let first = "";
    const script = await rehearsed(insert + insert, ({ snapshots }) => {
      first = snapshots[0].id;
      return `CALL system.rollback_to_snapshot('t', ${first}); ${insert}`;
    });
    expect(codeOf(script)).toEqual([`CALL system.rollback_to_snapshot('db.t', ${first});`]);
    expect(script.warnings).toMatchObject([{ code: "export_lacks_rows" }]);
  });
});

describe.each([
  ["flink", "RENAME COLUMN p TO r", "rename a column that the table is partitioned by"],
  ["trino", "DROP PARTITION FIELD p; ALTER TABLE t DROP COLUMN p", "drop a column that an earlier"],
])("the layout keeps %s from making %s", (dialect, clause, reason) => {
  test.each(["a diff", "a rehearsal"])("in %s too", async (kind) => {
    const { workspace, open } = await tableFrom(`${START} PARTITIONED BY (p)`);
    const own = await open();
    const table = kind === "a diff" ? own : await workspace.rehearse(own.handle.entry.id);
    const after = await commitChanges(table, baseOf(table.metadata), { sql: alter(clause) });
    expect(exportDiff(after, 0, 1, dialect).text).toContain(`cannot ${reason}`);
  });
});

test("Flink does not restate a column whose inner change was left out", async () => {
  const sql = alter("ALTER COLUMN s.x SET NOT NULL", "ALTER COLUMN s FIRST");
  const start = "CREATE TABLE t (p int, s struct<x: int> NOT NULL)";
  expect(codeOf(await exported(sql, "flink", start))).toEqual([]);
});

test("Trino cannot drop a column that the same script partitioned by", async () => {
  const sql = alter("ADD PARTITION FIELD p", "DROP PARTITION FIELD p", "DROP COLUMN p");
  const { text } = await exported(sql, "trino");
  expect(text).toContain("-- Trino cannot drop a column that an earlier partition spec uses");
  const uncommented = `${text}${alter("DROP COLUMN p")}`;
  const { steps } = await (await tableFrom(START)).preview({
    sql: uncommented,
    sqlDialect: "trino",
  });
  expect(steps.map(({ verdict }) => verdict === "refused")).toEqual([false, false, true]);
});

describe("the properties of a column's inner fields", () => {
  const key = "write.metadata.metrics.column";
  const start = `${START} TBLPROPERTIES ('${key}.s.x' = 'none')`;
  const clauses = async (clause, dialect) =>
    codeOf(await exported(alter(clause), dialect, start)).filter((line) => line.startsWith("  "));

  test("are moved or removed by the script, since no engine does that", async () => {
    expect(await clauses("RENAME COLUMN s TO r", "spark")).toEqual([
      `  UNSET TBLPROPERTIES ('${key}.s.x');`,
      "  RENAME COLUMN s TO r;",
      `  SET TBLPROPERTIES ('${key}.r.x' = 'none');`,
    ]);
    expect(await clauses("DROP COLUMN s", "flink")).toEqual([
      `  RESET ('${key}.s.x');`,
      "  DROP s;",
    ]);
  });

  test("keep Trino, which removes no property, from renaming the column", async () => {
    const { text } = await exported(alter("RENAME COLUMN s TO r"), "trino", start);
    expect(text).toContain("-- Trino cannot take along the properties");
  });
});

test.each([
  ["day(ts)", "ADD PARTITION FIELD p", ["'p', 'day(ts)'"]],
  ["day(ts), p", "DROP PARTITION FIELD p", ["", "'day(ts)'"]],
  ["p, day(ts)", "DROP PARTITION FIELD p", ["'day(ts)'"]],
])("from %s, Trino's %s avoids its fault with time fields", async (terms, clause, lists) => {
  const start = `CREATE TABLE t (p int, ts timestamp) PARTITIONED BY (${terms})`;
  const { text } = await exported(alter(clause), "trino", start);
  expect(Array.from(text.matchAll(/ARRAY\[(.*)\]/g), ([, list]) => list)).toEqual(lists);
  const { findings } = await (await tableFrom(start)).preview({ sql: text, sqlDialect: "trino" });
  expect(findings.filter(({ verdict }) => verdict !== "safe")).toEqual([]);
});

test("Trino's export avoids that fault also once Trino has renamed the field", async () => {
  const start = "CREATE TABLE t (p int, q int, ts timestamp) PARTITIONED BY (day(ts))";
  const sql = alter("RENAME COLUMN ts TO at", "ADD PARTITION FIELD p", "ADD PARTITION FIELD q");
  expect((await exported(sql, "trino", start)).text).toContain("ARRAY['q', 'day(at)', 'p']");
});

describe("inserted rows", () => {
  const start =
    "CREATE TABLE t (s struct<x: bigint, y: string>, f float, d double, l array<date>, m map<string, int>)";
  const insert = (float) =>
    `INSERT INTO t VALUES ((1, 'a'), ${float}, 0.30000000000000004, array(DATE '2031-02-03'), map('k', NULL))`;

  test.each(["trino", "flink"])("read back from %s as the same values", async (sqlDialect) => {
    const [direct, exporting] = [await tableFrom(start), await tableFrom(start)];
    await direct.commit(insert(1.1));
    await exporting.commit({
      sql: (await exported(insert(1.1), sqlDialect, start)).text,
      sqlDialect,
    });
    expect(await direct.values()).toHaveLength(1);
    expect(await exporting.values()).toEqual(await direct.values());
  });

  test("are left out where Flink would round a float", async () => {
    const { text } = await exported(insert(16777215), "flink", start);
    expect(text).toContain("-- Flink cannot be given the value 16777215");
  });
});
