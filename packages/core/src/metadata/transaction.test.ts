import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";
import { metadataBytes } from "../catalog/metadata-files.ts";
import { planChanges } from "../plan/plan.ts";
import { effectsOf, showsCommit } from "./effects.ts";
import { parseMetadata } from "./parse.ts";
import { nextVersion } from "./transaction.ts";
import { UPDATE_ACTIONS } from "./updates.ts";

const table = await tableFrom(`CREATE TABLE t (a int, b int)
  TBLPROPERTIES ('write.metadata.metrics.column.a' = 'full');
  INSERT INTO t VALUES (1, 1); INSERT INTO t VALUES (2, 2); ALTER TABLE t CREATE TAG old; ALTER TABLE t ADD COLUMN c int`);
const opened = await table.open();
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("");
const updatesOf = async (sql) => (await planChanges(opened, { sql })).commit.updates;

const SCHEMA = ["add-schema", "set-current-schema"];
const APPEND = ["add-snapshot", "set-snapshot-ref"];
const SPEC = ["add-spec", "set-default-spec"];
const CASES = [
  [
    alter("ADD PARTITION FIELD a", "ADD COLUMN d int", "ADD PARTITION FIELD d"),
    [...SCHEMA, ...SPEC],
  ],
  [alter("WRITE LOCALLY ORDERED BY b DESC"), ["add-sort-order", "set-default-sort-order"]],
  [alter("SET TBLPROPERTIES ('format-version' = '3')"), ["upgrade-format-version"]],
  [
    alter("DROP TAG old", "REPLACE BRANCH main RETAIN 3 DAYS"),
    ["set-snapshot-ref", "remove-snapshot-ref"],
  ],
  [alter("RENAME COLUMN b TO x", "RENAME COLUMN x TO y", "ADD COLUMN z int"), SCHEMA],
  [alter("RENAME COLUMN a TO x"), [...SCHEMA, "set-properties", "remove-properties"]],
  [alter("DROP COLUMN c"), ["set-current-schema"]],
  [
    `CALL system.rollback_to_snapshot('t', ${opened.metadata.snapshots[0].id})`,
    ["set-snapshot-ref"],
  ],
  [
    `${alter("ADD COLUMN d int")} INSERT INTO t (d) VALUES (3); ${alter("DROP COLUMN b")}`,
    [...SCHEMA, ...APPEND, ...SCHEMA],
  ],
];

test("the cases cover every kind of update", () => {
  expect(new Set(CASES.flatMap(([, actions]) => actions))).toEqual(new Set(UPDATE_ACTIONS));
});

test.each(CASES)(
  "%s is %j, is printed whole, and is known again afterwards",
  async (sql, actions) => {
    const updates = await updatesOf(sql);
    expect(updates.map(({ action }) => action)).toEqual(actions);
    const next = nextVersion(opened.pointer, updates, Date.now());
    const read = parseMetadata(metadataBytes(next), "next");
    expect({ ...read, document: null }).toEqual({ ...next, document: null });
    const effects = effectsOf(opened.metadata, updates);
    expect([showsCommit(opened.metadata, effects), showsCommit(read, effects)]).toEqual([
      false,
      true,
    ]);
  },
);

test("changes that cancel out make no update", async () => {
  expect(await updatesOf(alter("RENAME COLUMN a TO x", "RENAME COLUMN x TO a"))).toEqual([]);
});
