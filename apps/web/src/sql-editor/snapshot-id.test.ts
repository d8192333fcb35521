import { expect, test } from "vitest";
import { withSnapshotId } from "./snapshot-id.ts";

test.each([
  "SELECT * FROM t VERSION AS OF ? WHERE a = 2 LIMIT 2; -- VERSION AS OF 2",
  "select * from t for system_version as of ?; SELECT * FROM t VERSION AS OF 22",
  "ALTER TABLE t CREATE TAG a AS OF VERSION ? RETAIN 2 DAYS",
  "CALL system.rollback_to_snapshot('t', ?); CALL bergscope.restore_schema('t', 2)",
  "CALL system.set_current_snapshot(table => 't', snapshot_id => ?)",
  "ALTER TABLE t EXECUTE rollback_to_snapshot(?); INSERT INTO t VALUES (2)",
])("only the number that names a snapshot becomes its id: %s", (sql) => {
  const id = "9007199254740993";
  expect(withSnapshotId(sql.replace("?", "2"), "2", id)).toBe(sql.replace("?", id));
});
