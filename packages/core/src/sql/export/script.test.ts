import fc from "fast-check";
import { expect, test } from "vitest";
import { anyChange, outline, WIDE_START } from "../../../test/changes.ts";
import { tableFrom } from "../../../test/support.ts";
import { exportChanges } from "../../plan/export.ts";
import { exportDiff } from "../../plan/export-diff.ts";
import { statementOf } from "../dialects/spark/print.ts";
import { stepsBetween } from "./between.ts";

test("changes, and the diff that they make, both read back from SQL", {
  timeout: 60_000,
}, async () => {
  const table = await tableFrom(WIDE_START);
  const { schema: start, lastColumnId } = (await table.open()).metadata;
  const replay = async (statements) => {
    const { findings, schema } = await table.preview(statements.join("\n"));
    expect(findings.filter(({ verdict }) => verdict === "refused")).toEqual([]);
    return schema;
  };
  const readsBack = async (changes) => {
    const { steps, acceptedSchema } = await table.preview(changes);
    expect(outline(await replay(steps.map((step) => step.sql ?? "")))).toEqual(
      outline(acceptedSchema),
    );
    const edits = stepsBetween(start, acceptedSchema, lastColumnId);
    expect(
      outline(await replay(edits.map((edit) => statementOf(edit, { namespace: [], name: "t" })))),
    ).toEqual(outline(acceptedSchema));
  };
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 10, maxLength: 40 }), readsBack),
    {
      seed: 3,
      numRuns: 250,
    },
  );
});

test("a swap goes through a temporary name", async () => {
  const table = await tableFrom("CREATE TABLE db.t (a int, b int)");
  await table.commit(
    "ALTER TABLE t RENAME COLUMN a TO z; ALTER TABLE t RENAME COLUMN b TO a; ALTER TABLE t RENAME COLUMN z TO b",
  );
  const { text } = exportDiff(await table.open(), 0, 1, "spark");
  expect(text.match(/RENAME.*/g)).toEqual([
    "RENAME COLUMN b TO b_tmp;",
    "RENAME COLUMN a TO b;",
    "RENAME COLUMN b_tmp TO a;",
  ]);
});

test.each(["spark", "trino", "pyiceberg"])(
  "%s says what it cannot do, in a comment that a name cannot leave",
  async (dialect) => {
    const table = await tableFrom(
      "CREATE TABLE t (a int, `x\nDROP TABLE t` int); ALTER TABLE t DROP COLUMN `x\nDROP TABLE t`",
    );
    const { statements } = await exportChanges(
      await table.open(),
      { changes: [{ op: "undrop", fieldId: 2 }] },
      dialect,
    );
    const { text, expressible } = statements.at(-1);
    expect(expressible).toBe(false);
    expect(text).toContain("cannot bring back field 2");
    expect(text.split("\n").every((line) => /^(--|#) /.test(line))).toBe(true);
  },
);

test("a nested identifier field is unset while its parent is renamed", async () => {
  const table = await tableFrom(
    "CREATE TABLE t (s struct<k: int NOT NULL> NOT NULL); ALTER TABLE t SET IDENTIFIER FIELDS s.k",
  );
  const sql = "ALTER TABLE t RENAME COLUMN s TO r";
  const { text } = await exportChanges(await table.open(), { sql }, "spark");
  expect(text.match(/(?<=^ {2}).*/gm)).toEqual([
    "DROP IDENTIFIER FIELDS s.k;",
    "RENAME COLUMN s TO r;",
    "SET IDENTIFIER FIELDS r.k;",
  ]);
});

test("Spark changes a name's case in two steps, and leaves variables in names alone", async () => {
  const table = await tableFrom("CREATE TABLE t (a int, b int)");
  const changes = [
    { op: "rename", fieldId: 1, name: "A" },
    { op: "rename", fieldId: 2, name: "$" + "{x}" },
  ];
  const { text } = await exportChanges(await table.open(), { changes }, "spark");
  expect(text.match(/(SET|RENAME) .*/g)).toEqual([
    "SET spark.sql.variable.substitute = false;",
    "RENAME COLUMN a TO a_tmp;",
    "RENAME COLUMN a_tmp TO A;",
    "RENAME COLUMN b TO `$" + "{x}`;",
  ]);
});
