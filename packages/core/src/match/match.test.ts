import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyChange, WIDE_START } from "../../test/changes.ts";
import { matchOf, outcomeOf, sql } from "../../test/match.ts";
import { codeOf, metadataAfter, tableFrom } from "../../test/support.ts";
import { printJson } from "../formats/json.ts";
import { baseOf } from "../metadata/base.ts";
import { printSchema } from "../metadata/schema-json.ts";
import { planChanges } from "../plan/plan.ts";
import { fieldsById } from "../schema/walk.ts";
import { matchSchema } from "./match.ts";

const V3 = "TBLPROPERTIES ('format-version' = '3')";
const withRow = (columns, row, clauses = "") =>
  tableFrom(`CREATE TABLE t (${columns}) ${clauses}; INSERT INTO t VALUES (${row})`);

describe("changes", () => {
  test("reach nested structs, lists and maps, with the fewest moves at each level", async () => {
    const table = await tableFrom(
      "CREATE TABLE t (a int, b int, c int, s struct<x: int NOT NULL, y: int>, l array<struct<p: float, q: int>>, m map<string, decimal(5, 1)>)",
    );
    const target = sql(
      "b int, c int COMMENT 'see', s struct<y: int, z: date, x: int>, l array<struct<p: double>>, m map<string, decimal(9, 1)>, a bigint",
    );
    expect((await outcomeOf(table, target)).steps).toEqual([
      "drop l.element.q",
      "set-doc c",
      "make-optional s.x",
      "widen l.element.p",
      "widen m.value",
      "widen a",
      "move s.y",
      "move a",
      "add s.z",
    ]);
  });

  test("address added fields by the ids that they get, also after a refused add", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, z int)");
    const target = sql("a int, v variant, s struct<x: int>, k int NOT NULL, z int");
    const { changes, steps } = await outcomeOf(table, target);
    expect(steps).toEqual(["add v: type_needs_v3", "add s", "add k", "make-required k"]);
    expect(changes.slice(1)).toMatchObject([
      { position: { after: 1 } },
      { position: { after: 3 } },
      { fieldId: 5 },
    ]);
  });

  test("allow for a name that stays taken because the files refuse its drop", async () => {
    const table = await withRow("a int, b int", "1, 2", "PARTITIONED BY (bucket(2, b))");
    await table.commit("ALTER TABLE t DROP PARTITION FIELD bucket(2, b)");
    const opened = await table.open();
    const metadata = [
      { op: "drop", fieldId: 2 },
      { op: "add", name: "b", type: "date" },
      { op: "add", name: "c", type: "int" },
      { op: "make-required", fieldId: 4 },
    ].reduce((before, change) => metadataAfter(before, change), opened.metadata);
    expect((await outcomeOf(table, { ...opened, metadata })).steps).toEqual([
      "drop b: old_spec_in_use",
      "add b: name_taken",
      "add c",
      "make-required c: predates_column",
    ]);
  });

  test.each([
    ["a int, s struct<x: int>", "widen a: type_narrowed"],
    ["a string, s struct<x: int>", "widen a: type_incompatible"],
    ["a array<bigint>, s struct<x: int>", "widen a: type_nested"],
    ["a bigint, s string", "widen s: type_nested"],
    ["a bigint NOT NULL, s struct<x: int>", "make-required a: holds_nulls"],
    ["a bigint DEFAULT 1, s struct<x: int>", "set-default a: default_needs_v3"],
  ])("to %s are refused, and drop nothing", async (columns, refusal) => {
    const table = await withRow("a bigint, s struct<x: int>", "NULL, NULL");
    expect((await outcomeOf(table, sql(columns))).steps).toEqual([refusal]);
  });

  test("add a required column as optional, so that only its requirement is refused", async () => {
    const { steps } = await outcomeOf(await withRow("a int", "1"), sql("a int, b int NOT NULL"));
    expect(steps).toEqual(["add b", "make-required b: predates_column"]);
  });

  test("keep what the target does not say, and say so", async () => {
    const table = await tableFrom(
      `CREATE TABLE t (a int NOT NULL DEFAULT 1 COMMENT 'key', l array<int NOT NULL>) ${V3}; ALTER TABLE t SET IDENTIFIER FIELDS a`,
    );
    expect(await outcomeOf(table, sql("a int NOT NULL, l array<int>"))).toMatchObject({
      changes: [],
      notes: ["match_doc_kept a", "match_default_kept a"],
    });
  });

  test("never leave a table without identifier fields for ones that are refused", async () => {
    const script = (b, key) =>
      `CREATE TABLE t (a int NOT NULL, b int ${b}); ALTER TABLE t SET IDENTIFIER FIELDS ${key}`;
    const table = await tableFrom(`${script("", "a")}; INSERT INTO t VALUES (1, NULL)`);
    const target = await (await tableFrom(script("NOT NULL", "b"))).open();
    expect((await outcomeOf(table, target)).steps).toEqual([
      "make-required b: holds_nulls",
      "set-identifiers : identifier_optional",
    ]);
  });

  test("only add and widen, if asked to", async () => {
    const table = await withRow("a int NOT NULL, old int, b bigint COMMENT 'x'", "1, 2, 3");
    const target = sql("b int, n string NOT NULL, a bigint");
    const { steps, notes, names } = await outcomeOf(table, target, { onlyAddAndWiden: true });
    expect(steps).toEqual(["widen a", "add n"]);
    expect(names).toEqual(["a", "old", "b", "n"]);
    expect(notes).toEqual(["match_type_left b", "match_added_optional n"]);
  });

  test("follow those that are pending", async () => {
    const table = await tableFrom("CREATE TABLE t (a int)");
    const pending = [{ op: "add", name: "b", type: "int" }];
    const { changes } = await matchOf(table, sql("a int, b bigint"), { pending });
    expect(changes).toEqual([{ op: "widen", fieldId: 2, type: "long" }]);
  });
});

describe("renames", () => {
  const reasons = ({ suggestions }) =>
    suggestions.map(({ path, name, reason }) => `${path.join(".")} ${name} ${reason.code}`);

  test("are suggested with a reason, and made only once confirmed", async () => {
    const table = await withRow(
      "user_id int, a string COMMENT 'city', adress string, k int, x date, gone binary",
      "1, 'Ghent', 'b', 2, NULL, NULL",
    );
    const target = sql(
      "userId bigint, address string, b string COMMENT 'city', k int, y date, n int",
    );
    const unconfirmed = await matchOf(table, target);
    expect(reasons(unconfirmed)).toEqual([
      "user_id userId rename_same_words",
      "a b rename_same_doc",
      "adress address rename_similar_name",
      "x y rename_same_place",
    ]);
    expect(new Set(unconfirmed.changes.map(({ op }) => op))).toEqual(new Set(["drop", "add"]));
    const renames = unconfirmed.suggestions.map(({ fieldId, name }) => ({ fieldId, name }));
    await table.commit((await matchOf(table, target, { renames })).changes);
    expect(await table.values()).toEqual([["1", "b", "Ghent", 2, null, null]]);
  });

  test("of the letter case alone leave the column as it is until confirmed", async () => {
    const table = await tableFrom("CREATE TABLE t (Id int)");
    const unconfirmed = await matchOf(table, sql("id int"));
    expect([unconfirmed.changes, reasons(unconfirmed)]).toEqual([[], ["Id id rename_letter_case"]]);
    const renames = [{ fieldId: 1, name: "id" }];
    expect((await outcomeOf(table, sql("id int"), { renames })).names).toEqual(["id"]);
  });

  test("can swap two names", async () => {
    const table = await withRow("a int, b int", "1, 2");
    const renames = [
      { fieldId: 1, name: "b" },
      { fieldId: 2, name: "a" },
    ];
    await table.commit((await matchOf(table, sql("a int, b int"), { renames })).changes);
    expect(await table.values()).toEqual([[2, 1]]);
  });

  test.each([
    [[{ fieldId: 9, name: "c" }], "field_not_found"],
    [[{ fieldId: 1, name: "nowhere" }], "rename_not_in_target"],
    [
      [
        { fieldId: 1, name: "c" },
        { fieldId: 2, name: "c" },
      ],
      "rename_repeated",
    ],
  ])("%j are refused", async (renames, code) => {
    const table = await tableFrom("CREATE TABLE t (a int, b int)");
    expect(await codeOf(() => matchOf(table, sql("c int"), { renames }))).toBe(code);
  });

  test("follow the ids that a copy and its original had when they parted", async () => {
    const table = await withRow("a int, b int", "1, 2");
    const { workspace } = table;
    const copy = await workspace.rehearse((await table.open()).handle.entry.id);
    const changed = await workspace.commit(copy.handle.entry.id, baseOf(copy.metadata), {
      sql: "ALTER TABLE t RENAME COLUMN a TO c; ALTER TABLE t DROP COLUMN b; ALTER TABLE t ADD COLUMNS (mine int, b string)",
    });
    await table.commit("ALTER TABLE t ADD COLUMN theirs int");
    const { steps, changes } = await outcomeOf(table, changed);
    expect(steps).toEqual(["drop b", "drop theirs", "rename a", "add mine", "add b"]);
    await table.commit(changes);
    expect((await matchOf(table, changed)).changes).toEqual([]);
  });

  test("are only suggested by the ids of another table or of a pasted schema", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, k int)");
    const other = await (await tableFrom("CREATE TABLE t (b int, k int)")).open();
    for (const target of [other, { format: "iceberg", text: printJson(other.metadata.document) }]) {
      const match = await matchOf(table, target);
      expect(match.changes.map(({ op }) => op)).toEqual(["drop", "add"]);
      expect(reasons(match)).toEqual(["a b rename_same_id"]);
    }
  });
});

test("the changes reach any target, as a list and as SQL, and matching again gives none", async () => {
  const table = await (await tableFrom(WIDE_START)).open();
  const evolved = (changes) =>
    changes.reduce((metadata, change) => {
      try {
        return metadataAfter(metadata, change);
      } catch {
        return metadata;
      }
    }, table.metadata);
  const outline = ({ schema }) =>
    [...fieldsById(schema)].map(([id, { path, field }]) => [
      path,
      field.type.type ?? field.type,
      [field.required, field.doc, field["write-default"]],
      schema["identifier-field-ids"]?.includes(id) ?? false,
    ]);
  const property = fc.asyncProperty(
    fc.array(anyChange, { minLength: 5, maxLength: 30, size: "max" }),
    async (made) => {
      // It has this table's uuid, and so its field ids.
      const target = { ...table, metadata: evolved(made) };
      const { changes } = await matchSchema(table, target, {});
      const plan = await planChanges(table, { changes });
      expect(plan.findings.filter(({ verdict }) => verdict === "refused")).toEqual([]);
      expect(outline(plan.result.metadata)).toEqual(outline(target.metadata));
      const written = await planChanges(table, {
        sql: plan.steps.map((step) => step.sql).join("\n"),
      });
      expect(outline(written.result.metadata)).toEqual(outline(target.metadata));
      const text = printJson(printSchema(target.metadata.schema));
      for (const again of [target, { format: "iceberg", text }])
        expect((await matchSchema(table, again, { pending: changes })).changes).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 80 });
});
