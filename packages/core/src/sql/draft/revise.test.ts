import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleRows } from "../../changes/sample-rows.ts";
import {
  commitChanges,
  describeTable,
  MemoryStorage,
  previewChanges,
  Workspace,
} from "../../index.ts";
import { fieldsById } from "../../pure.ts";
import { rebased, withChanges, withoutSteps } from "./revise.ts";

const create = (columns = "a INT, b STRING, s STRUCT<x: INT, y: INT>") =>
  new Workspace({ storage: new MemoryStorage(), sandboxFolder: "/sandbox" }).create(
    `CREATE TABLE t (${columns}) TBLPROPERTIES ('format-version' = '3')`,
  );

const targetOf = (table) => ({
  lastColumnId: table.metadata.lastColumnId,
  judge: (changes) => previewChanges(table, { changes }),
});
const scriptOf = async (table, sql) => ({ sql, ...(await previewChanges(table, { sql })) });
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");

async function click(sql, change) {
  const table = await create();
  return withChanges(targetOf(table), await scriptOf(table, sql), [change]);
}

async function remove(sql, index) {
  const table = await create();
  return withoutSteps(targetOf(table), await scriptOf(table, sql), (_, at) => at === index);
}

async function afterOthers(written, theirs, sql = written) {
  const table = await create();
  const binding = { ...(await scriptOf(table, written)), lastColumnId: 5 };
  const moved = await commitChanges(table, describeTable(table).base, { sql: theirs });
  return rebased(targetOf(moved), sql, binding);
}

const rename = (fieldId, name) => ({ op: "rename", fieldId, name });

test.each([
  [
    "keeps text and comments, and closes the last statement",
    "-- why\nalter table t drop column b -- old",
    rename(1, "c"),
    `-- why\nalter table t drop column b; -- old\n${alter("RENAME COLUMN a TO c")}`,
  ],
  [
    "amends a rename, and the statements that use the name",
    `${alter("RENAME COLUMN a TO c")} -- note\n${alter("ALTER COLUMN c TYPE bigint")}`,
    rename(1, "d"),
    `${alter("RENAME COLUMN a TO d")} -- note\n${alter("ALTER COLUMN d TYPE bigint")}`,
  ],
  [
    "removes a rename that is taken back",
    alter("RENAME COLUMN a TO c", "DROP COLUMN b"),
    rename(1, "a"),
    alter("DROP COLUMN b"),
  ],
  [
    "keeps the temporary name of a swap",
    alter("RENAME COLUMN a TO tmp", "RENAME COLUMN b TO a"),
    rename(1, "b"),
    alter("RENAME COLUMN a TO tmp", "RENAME COLUMN b TO a", "RENAME COLUMN tmp TO b"),
  ],
  [
    "gives a pending column any type",
    alter("ADD COLUMNS (c string, d int)"),
    { op: "widen", fieldId: 6, type: "date" },
    alter("ADD COLUMN c date", "ADD COLUMN d int"),
  ],
  [
    "does not reach back past an insert",
    `${alter("ADD COLUMN c int")}\nINSERT INTO t (c) VALUES (1);`,
    rename(6, "d"),
    `${alter("ADD COLUMN c int")}\nINSERT INTO t (c) VALUES (1);\n${alter("RENAME COLUMN c TO d")}`,
  ],
])("a click %s", async (_, sql, change, expected) => {
  expect(await click(sql, change)).toEqual({ sql: expected, leftOut: [] });
});

test("a refused click is left out with its reason", async () => {
  const sql = alter("RENAME COLUMN a TO c");
  expect(await click(sql, rename(1, "b"))).toMatchObject({
    sql,
    leftOut: [{ findings: [{ code: "name_taken" }] }],
  });
});

test("removing an add takes along what needs it, and later adds keep their own changes", async () => {
  const sql = `${alter("ADD COLUMN p struct<q: int> FIRST", "ADD COLUMN p.r int", "ADD COLUMN z int AFTER p", "RENAME COLUMN z TO w")}
INSERT INTO t (p, w) VALUES ((1, 2), 3);`;
  expect((await remove(sql, 0)).sql).toBe(
    `${alter("ADD COLUMN z int FIRST", "RENAME COLUMN z TO w")}\nINSERT INTO t (w, a, b, s) VALUES\n  (3, NULL, NULL, NULL);`,
  );
});

test("a change that a removal makes illegal becomes a comment, and spares its neighbour", async () => {
  const sql = `${alter("DROP COLUMN b")}\n${alter("ADD COLUMN b int")} ${alter("DROP COLUMN a")}`;
  expect(await remove(sql, 0)).toMatchObject({
    sql: `-- ${alter("ADD COLUMN b int")}\n ${alter("DROP COLUMN a")}`,
    leftOut: [{ findings: [{ code: "name_taken" }] }],
  });
});

test("a column that someone renamed is not confused with a new one of its name", async () => {
  const mine = alter("ADD COLUMN c int", "RENAME COLUMN c TO d", "DROP COLUMN b");
  const theirs = alter("RENAME COLUMN b TO old", "ADD COLUMN b int");
  const expected = alter("ADD COLUMN c int", "RENAME COLUMN c TO d", "DROP COLUMN old");
  expect((await afterOthers(mine, theirs)).sql).toBe(expected);
  const halfTyped = (sql) => `-- ALTER TABLE t DROP COLUMN b;\n${sql}\nALTER TAB`;
  expect((await afterOthers(mine, theirs, halfTyped(mine))).sql).toBe(halfTyped(expected));
});

test("a drop of a column that someone replaced does not hit the replacement", async () => {
  expect(
    await afterOthers(alter("DROP COLUMN b"), alter("DROP COLUMN b", "ADD COLUMN b int")),
  ).toMatchObject({
    sql: `-- ${alter("DROP COLUMN b")}`,
    leftOut: [{ findings: [{ code: "column_gone", params: { column: "b" } }] }],
  });
});

test("an insert is refused, and keeps its text, when its new column can no longer be added", async () => {
  const insert = "INSERT INTO t (a, c) VALUES (1, 2);";
  const other = "INSERT INTO t (a) VALUES (3);";
  const add = alter("ADD COLUMN c int NOT NULL DEFAULT 0");
  const mine = [add, insert, other, alter("SET IDENTIFIER FIELDS c")];
  const { sql, leftOut } = await afterOthers(mine.join("\n"), alter("ADD COLUMN c string"));
  expect(sql.split("\n").filter((line) => line.startsWith("--"))).toEqual(
    [add, insert, mine[3]].map((statement) => `-- ${statement}`),
  );
  expect(sql).toMatch(/^INSERT INTO t \(a[^;]*3/m);
  expect(leftOut.map(({ step, findings }) => [step.op, findings[0].code])).toEqual([
    ["add", "name_taken"],
    ["insert", "needs_refused_column"],
    ["set-identifiers", "needs_refused_column"],
  ]);
});

test("a statement that is written anew keeps its table's qualifier", async () => {
  const { sql } = await click("alter table Prod.`my db`.t rename column a to c;", rename(1, "d"));
  expect(sql).toBe("ALTER TABLE Prod.`my db`.t RENAME COLUMN a TO d;");
});

test("a click leads to the columns that appending it would, however it is folded in", async () => {
  const table = await create();
  const outline = (schema) =>
    [...fieldsById(schema).values()].map(({ path, field: { id, type, required, doc } }) => [
      path,
      id <= 5 && id,
      type.type ?? type,
      required,
      doc,
    ]);
  const clicks = fc.array(
    fc.tuple(fc.nat(8), fc.nat(20), fc.nat(20), fc.constantFrom("a", "b", "c", "x")),
    { minLength: 5, maxLength: 12 },
  );
  const property = fc.asyncProperty(clicks, async (choices) => {
    let script = await scriptOf(table, "");
    for (const [kind, first, second, name] of choices) {
      const ids = [...fieldsById(script.acceptedSchema).keys()];
      const [fieldId, other] = [ids[first % ids.length], ids[second % ids.length]];
      const change = [
        { op: "add", name, type: "int", position: { after: other } },
        {
          op: "add",
          name,
          type: { type: "struct", fields: [{ id: 0, name, required: false, type: "int" }] },
        },
        { op: "add", name, type: "int", parentId: fieldId },
        rename(fieldId, name),
        { op: "drop", fieldId },
        { op: "move", fieldId, position: { before: other } },
        { op: "widen", fieldId, type: "long" },
        { op: second % 2 ? "make-required" : "make-optional", fieldId },
        { op: "set-doc", fieldId, doc: name },
      ][kind];
      const appended = await previewChanges(table, {
        changes: [...script.steps.map((step) => step.change), change],
      });
      if (!appended.schema) continue;
      script = await scriptOf(table, (await withChanges(targetOf(table), script, [change])).sql);
      expect(outline(script.schema)).toEqual(outline(appended.schema));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
}, 60_000);

test("sample rows fit every type, and their SQL reads back", async () => {
  const table =
    await create(`id BIGINT NOT NULL, ok BOOLEAN, n INT, f FLOAT, d DOUBLE, small DECIMAL(2, 2),
    whole DECIMAL(1, 0), day DATE, at TIME, ts TIMESTAMP, ntz TIMESTAMP_NTZ, ns TIMESTAMP_NS, u UUID, raw BINARY,
    f3 FIXED(3), v VARIANT, \`城市\` STRING, tags MAP<INT, ARRAY<STRUCT<ip: STRING>>>`);
  const change = sampleRows(table.metadata.schema, 998);
  const { sql, leftOut } = await withChanges(targetOf(table), { sql: "", steps: [] }, [change]);
  expect(leftOut).toEqual([]);
  const { after } = await previewChanges(table, { sql });
  expect(after.rows.map(({ values }) => [values[0], values[16]])).toEqual([
    ["1999", "Osaka"],
    ["2000", "Denver"],
    ["2001", "Hangzhou"],
  ]);
});
