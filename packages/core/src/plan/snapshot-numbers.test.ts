import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";

const SCRIPT = "CREATE TABLE t (a int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)";

async function problemOf(table, sql) {
  const { findings, results } = await table.preview(sql);
  return results[0]?.unreadable[0] ?? findings.at(-1);
}

test.each([
  "SELECT * FROM t VERSION AS OF 1",
  "CALL system.rollback_to_snapshot('t', 1)",
  "CALL system.set_current_snapshot('t', 1)",
  "ALTER TABLE t CREATE TAG first AS OF VERSION 1",
])("%s is told the id of snapshot 1", async (sql) => {
  const table = await tableFrom(SCRIPT);
  const { id } = (await table.open()).metadata.snapshots[0];
  expect(await problemOf(table, sql)).toMatchObject({
    code: "snapshot_not_found",
    params: { snapshotId: "1", meantId: id },
    message: expect.stringContaining(`Snapshot 1 has the id \`${id}\``),
  });
});

test("no id is offered for a snapshot that is pending, or for format v1's number 0", async () => {
  const pending = "INSERT INTO t VALUES (3); SELECT * FROM t VERSION AS OF 3";
  expect((await problemOf(await tableFrom(SCRIPT), pending)).params).toEqual({ snapshotId: "3" });
  const old = await tableFrom(SCRIPT.replace(";", " TBLPROPERTIES ('format-version' = '1');"));
  const { params } = await problemOf(old, "SELECT * FROM t VERSION AS OF 0");
  expect(params).toEqual({ snapshotId: "0" });
});
