import { expect, test } from "vitest";
import { SETTINGS_SCRIPTS, SETTINGS_START } from "../../packages/core/test/settings-scripts.ts";
import { trino } from "../support/judges.ts";
import { diffScript, EDITS, pendingScript, randomChanges, startTable } from "../support/scripts.ts";
import { bergscopeTable, columnsOf, everyType } from "../support/tables.ts";

/** Each statement that Trino can express, as Trino prints it after parsing. */
async function parsed({ statements }) {
  const printed = [];
  for (const { text } of statements.filter((each) => each.expressible)) {
    const { result, error } = await trino.attempt("parse", { sql: text.replace(/;$/, "") });
    expect(error, text).toBeUndefined();
    printed.push(result);
  }
  return printed;
}

test("the parser refuses Spark's syntax", async () => {
  const { error } = await trino.attempt("parse", { sql: "ALTER TABLE t ALTER COLUMN a TYPE int" });
  expect(error).toContain("mismatched input 'TYPE'");
});

test("Trino parses pending changes and diffs, of every kind that it can express", async () => {
  const printed = [];
  for (const source of [...Object.values(EDITS), ...Array(40).keys()]) {
    const table = await startTable(3);
    const edit = typeof source === "string" ? source : await randomChanges(table, source);
    printed.push(...(await parsed(await pendingScript(table, edit, "trino"))));
    printed.push(...(await parsed(await diffScript(table, edit, "trino"))));
  }
  const kinds = [
    /ADD COLUMN.* DEFAULT /,
    /ADD COLUMN.* AFTER /,
    /ADD COLUMN.* FIRST/,
    /DROP COLUMN/,
    /RENAME COLUMN/,
    /SET DATA TYPE/,
    /DROP NOT NULL/,
    /SET DEFAULT/,
    /^COMMENT ON/,
  ];
  expect(kinds.filter((kind) => !printed.some((text) => kind.test(text)))).toEqual([]);
});

test("Trino parses inserts and defaults of every type, and a rollback", async () => {
  const { fields, rows } = everyType(3);
  const table = await bergscopeTable(`(${columnsOf(fields)})`, 3);
  await table.insert(rows);
  const { currentSnapshotId: snapshotId } = await table.detail();
  const defaults = Object.entries(rows[0]).map(([id, value]) => ({
    op: "set-default",
    fieldId: Number(id),
    value,
  }));
  const changes = [{ op: "insert", rows }, { op: "rollback", snapshotId }, ...defaults];
  expect(await parsed(await pendingScript(table, changes, "trino"))).toHaveLength(changes.length);
});

test("Trino parses changes of the partitioning, the sort order, the comment and the format", async () => {
  const table = await bergscopeTable(SETTINGS_START.columns, 1);
  const sql = `${SETTINGS_SCRIPTS["an upgrade"]} ALTER TABLE t ADD PARTITION FIELD bucket(4, geo.city);
    ALTER TABLE t WRITE LOCALLY ORDERED BY id DESC; COMMENT ON TABLE t IS 'it\\'s'`;
  expect(await parsed(await pendingScript(table, sql, "trino"))).toHaveLength(5);
});
