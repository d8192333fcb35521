import { describe, expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";

const codes = ({ findings }) => findings.map(({ verdict, code }) => `${verdict} ${code}`);
const firstSnapshot = async (table) => (await table.open()).metadata.snapshots[0].id;

describe("make required", () => {
  const SCRIPT = `CREATE TABLE t (full int, holes int, s struct<x: int, y: int>, l array<int>) TBLPROPERTIES (MODE);
    INSERT INTO t VALUES (1, 1, NULL, NULL), (2, NULL, (1, NULL), array(1)); ALTER TABLE t ADD COLUMN late int`;

  test.each(["full", "none"])("is proved by the files when their metrics are %s", async (mode) => {
    const table = await tableFrom(
      SCRIPT.replace("MODE", `'write.metadata.metrics.default' = '${mode}'`),
    );
    const outcomes = [];
    for (const column of ["full", "holes", "s.x", "s.y", "l.element", "late"]) {
      outcomes.push(...codes(await table.preview(`ALTER TABLE t ALTER ${column} SET NOT NULL`)));
    }
    const [yes, no] = [
      ["breaking made_required", "safe spark_would_refuse"],
      "refused holds_nulls",
    ];
    expect(outcomes).toEqual([yes, no, yes, no, yes, "refused predates_column"].flat());
  });

  test("counts rows inserted in the same commit", async () => {
    const table = await tableFrom("CREATE TABLE t (a int)");
    const preview = await table.preview(
      "INSERT INTO t VALUES (NULL); ALTER TABLE t ALTER a SET NOT NULL",
    );
    expect(codes(preview)).toEqual(["safe inserted", "refused holds_nulls"]);
  });
});

describe("rollback", () => {
  const SCRIPT = `CREATE TABLE t (a int); INSERT INTO t VALUES (1);
    ALTER TABLE t ALTER a TYPE bigint; INSERT INTO t VALUES (5000000000); INSERT INTO t VALUES (3)`;

  test("keeps the schema, says so, and lists what it leaves behind", async () => {
    const table = await tableFrom(SCRIPT);
    const sql = `CALL prod.system.rollback_to_snapshot('db.t', ${await firstSnapshot(table)})`;
    const preview = await table.preview(sql);
    expect(codes(preview)).toEqual([
      "breaking rolled_back",
      "safe qualifier_unmatched",
      "safe rollback_keeps_schema",
    ]);
    expect(preview.leftBehind.map((snapshot) => snapshot.sequenceNumber)).toEqual([3, 2]);
    expect([preview.before.rows.length, preview.after.rows.length]).toEqual([3, 1]);
    const { snapshots, snapshotLog, lastSequenceNumber } = await table.commit(sql);
    expect([snapshots.length, snapshotLog.length, lastSequenceNumber]).toEqual([3, 4, 3]);
    expect(await table.values()).toEqual([["1"]]);
    const forward = await table.preview([{ op: "rollback", snapshotId: snapshots[2].id }]);
    expect(codes(forward)).toEqual(["refused not_an_ancestor"]);
  });

  test("makes it safe to restore a narrower schema", async () => {
    const table = await tableFrom(SCRIPT);
    const restore = { op: "restore", schemaId: 0 };
    expect(codes(await table.preview([restore]))).toEqual(["refused holds_wider"]);
    await table.commit([{ op: "rollback", snapshotId: await firstSnapshot(table) }, restore]);
    expect(await table.values()).toEqual([[1]]);
  });

  test("is refused onto files that a since restored schema cannot read", async () => {
    const table = await tableFrom(
      "CREATE TABLE t (a int); INSERT INTO t VALUES (NULL); INSERT INTO t VALUES (1)",
    );
    // An engine can force a column to be required, as it may after deleting the NULL.
    await table.editMetadata((json) => {
      const [field] = json.schemas[0].fields;
      json.schemas.push({ type: "struct", "schema-id": 1, fields: [{ ...field, required: true }] });
      json["current-schema-id"] = 1;
    });
    const rollback = { op: "rollback", snapshotId: await firstSnapshot(table) };
    expect(codes(await table.preview([rollback]))).toEqual([
      "refused holds_nulls",
      "refused rollback_unsafe",
    ]);
    expect((await table.preview([rollback, { op: "restore", schemaId: 0 }])).verdict).toBe(
      "breaking",
    );
  });
});

describe("a dropped column", () => {
  const SCRIPT = `CREATE TABLE t (a int, b string NOT NULL, s struct<x: int, y: int>); INSERT INTO t VALUES (1, 'kept', (2, 3));
    ALTER TABLE t DROP COLUMN b`;

  test("comes back with its id, place and values, as optional", async () => {
    const table = await tableFrom(
      `${SCRIPT}; INSERT INTO t VALUES (4, NULL); ALTER TABLE t ADD COLUMN b int`,
    );
    expect(codes(await table.preview([{ op: "undrop", fieldId: 2 }]))).toEqual([
      "refused name_taken",
    ]);
    const { schema } = await table.commit("CALL bergscope.undrop_column('t', 2, name => 'old_b')");
    expect(schema.fields[1]).toEqual({ id: 2, name: "old_b", required: false, type: "string" });
    expect((await table.values()).map((row) => row[1])).toEqual(["kept", null]);
  });

  test("needs its parent", async () => {
    const table = await tableFrom(
      `${SCRIPT}; ALTER TABLE t DROP COLUMN s.x; ALTER TABLE t DROP COLUMN s`,
    );
    expect(codes(await table.preview([{ op: "undrop", fieldId: 4 }]))).toEqual([
      "refused parent_dropped",
    ]);
    await table.commit([
      { op: "undrop", fieldId: 3 },
      { op: "undrop", fieldId: 4 },
    ]);
    expect(await table.values()).toEqual([[1, { 4: 2, 5: 3 }]]);
  });

  test("is restored as required only while every file has it", async () => {
    const table = await tableFrom(SCRIPT);
    const restore = "CALL bergscope.restore_schema('t', 0)";
    const { verdict, schema, after } = await table.preview(restore);
    expect([verdict, schema["schema-id"], after.rows[0].values[1]]).toEqual(["safe", 0, "kept"]);
    await table.commit("INSERT INTO t (a) VALUES (2)");
    expect(codes(await table.preview(restore))).toEqual(["refused predates_column"]);
  });
});
