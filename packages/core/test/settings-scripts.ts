const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");

/** The columns of a table for `SETTINGS_SCRIPTS`, which has one row. */
export const SETTINGS_START = {
  columns: "(id bigint, kind string, ts timestamp, geo struct<city: string>) PARTITIONED BY (kind)",
  insert:
    "INSERT INTO t VALUES (1, 'a', TIMESTAMP '2031-03-04 05:06:07', named_struct('city', 'x'));",
};

/** Scripts that Spark runs as they are. */
export const SETTINGS_SCRIPTS = {
  partitioning: alter(
    "ADD COLUMN `a b` int",
    "ADD PARTITION FIELD bucket(16, `a b`) AS `the shard`",
    "ADD PARTITION FIELD months(ts)",
    "REPLACE PARTITION FIELD ts_month WITH days(ts)",
    "ADD PARTITION FIELD truncate(2, geo.city)",
    "DROP PARTITION FIELD kind",
  ),
  "a renamed partition field": alter("REPLACE PARTITION FIELD kind WITH kind AS sort_of"),
  "a sort order": alter("WRITE ORDERED BY id DESC NULLS FIRST, bucket(4, kind), geo.city"),
  "a local sort order": alter("WRITE DISTRIBUTED BY PARTITION LOCALLY ORDERED BY ts NULLS LAST"),
  "no sort order": alter("WRITE LOCALLY ORDERED BY id", "WRITE UNORDERED"),
  properties: `${alter(
    String.raw`SET TBLPROPERTIES ('it\'s' = '"冰" \\', gone = 1, 'write.target-file-size-bytes' = '1000')`,
    "UNSET TBLPROPERTIES ('gone')",
  )} COMMENT ON TABLE t IS 'a; -- b';`,
  "an upgrade": alter("SET TBLPROPERTIES ('format-version' = '2')", "DROP PARTITION FIELD kind"),
  refs: alter(
    "CREATE BRANCH `my audit` RETAIN 7 DAYS WITH SNAPSHOT RETENTION 3 SNAPSHOTS 90 MINUTES",
    "CREATE TAG v1 RETAIN 36 HOURS",
    "CREATE TAG gone",
    "DROP TAG gone",
  ),
  "publishing a branch": `${alter("CREATE OR REPLACE BRANCH audit", "REPLACE BRANCH main RETAIN 9 DAYS")}
    INSERT INTO t.branch_audit VALUES (2, 'b', NULL, NULL);
    CALL system.fast_forward('t', 'main', 'audit');
    ${alter("DROP BRANCH IF EXISTS audit")}`,
};

/** What a script must reach, without the ids that depend on how many commits it took. */
export function settingsReached({ formatVersion, properties, refs, snapshots, ...metadata }) {
  const current = (list, id) => list.find((each) => each.id === id)?.fields ?? [];
  return {
    formatVersion,
    partitioning: current(metadata.specs, metadata.defaultSpecId).flatMap(
      ({ fieldId, ...field }) => (field.transform === "void" ? [] : field),
    ),
    order: current(metadata.sortOrders, metadata.defaultSortOrderId),
    properties,
    refs: Object.fromEntries(
      [...refs].map(([name, { snapshotId, ...ref }]) => [
        name,
        { ...ref, rows: snapshots.find(({ id }) => id === snapshotId).summary["total-records"] },
      ]),
    ),
  };
}
