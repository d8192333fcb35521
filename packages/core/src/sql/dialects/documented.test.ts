import { describe, expect, test } from "vitest";
import { tableFrom } from "../../../test/support.ts";
import { MemoryStorage, Workspace } from "../../index.ts";

/** Each form of DDL that Iceberg's docs show for Spark and Flink, and Trino's for its connector. */

const START = `CREATE TABLE lab.t (id bigint NOT NULL, n int NOT NULL, kind string, ts timestamp, size float,
    at struct<x: int, y: int>, stops array<struct<x: int>>, tags map<string, struct<a: int>>) PARTITIONED BY (kind, month(ts));
  INSERT INTO t (id, n) VALUES (1, 1); ALTER TABLE t CREATE BRANCH old; ALTER TABLE t CREATE TAG v0;
  ALTER TABLE t SET TBLPROPERTIES ('k' = 'v'); ALTER TABLE t WRITE LOCALLY ORDERED BY id;
  INSERT INTO t (id, n) VALUES (2, 2); ALTER TABLE t SET IDENTIFIER FIELDS id`;

const lines = (text) => text.trim().split(/\n\s*/);
/** `statement → outcome`, where a leading `…` is `ALTER TABLE t` and `#` the first snapshot's id. */
const cases = (text) => lines(text).map((line) => line.replace(/^…/, "ALTER TABLE t").split(" → "));

const RUN = {
  spark: `
    … SET TBLPROPERTIES ('read.split.target-size' = '1024', 'comment' = 'c') → set-property set-property
    … UNSET TBLPROPERTIES ('k') → set-property
    … ADD COLUMNS (a string comment 'first', b int) → add add
    … ADD COLUMN a struct<u: double, v: double> → add
    … ADD COLUMN a array<struct<u: double>> AFTER id → add
    … ADD COLUMN a map<struct<u: int>, struct<v: int>> → add
    … ADD COLUMN at.z double FIRST → add
    … ADD COLUMN stops.element.z double → add
    … ADD COLUMN tags.value.b int → add
    … RENAME COLUMN size TO weight → rename
    … RENAME COLUMN at.x TO east → rename
    … ALTER COLUMN size TYPE double → widen
    … ALTER COLUMN size TYPE double COMMENT 'kg' → widen set-doc
    … ALTER COLUMN size COMMENT 'kg' → set-doc
    … ALTER COLUMN size FIRST → move
    … ALTER COLUMN at.x AFTER y → move
    … ALTER COLUMN n DROP NOT NULL → make-optional
    … DROP COLUMN size → drop
    … DROP COLUMN at.y → drop
    … ADD PARTITION FIELD n → add-partition-field
    … ADD PARTITION FIELD bucket(8, id) AS slot → add-partition-field
    … ADD PARTITION FIELD truncate(2, kind) → add-partition-field
    … ADD PARTITION FIELD year(ts) → add-partition-field
    … DROP PARTITION FIELD kind → drop-partition-field
    … DROP PARTITION FIELD month(ts) → drop-partition-field
    … DROP PARTITION FIELD ts_month → drop-partition-field
    … REPLACE PARTITION FIELD ts_month WITH hour(ts) → replace-partition-field
    … REPLACE PARTITION FIELD ts_month WITH hour(ts) AS h → replace-partition-field
    … WRITE ORDERED BY kind, n → set-sort-order
    … WRITE ORDERED BY kind DESC NULLS FIRST, n ASC NULLS LAST → set-sort-order
    … WRITE LOCALLY ORDERED BY kind, n → set-sort-order
    … WRITE UNORDERED → set-sort-order
    … WRITE DISTRIBUTED BY PARTITION → set-sort-order
    … WRITE DISTRIBUTED BY PARTITION LOCALLY ORDERED BY n → set-sort-order
    … SET IDENTIFIER FIELDS id, n → set-identifiers
    … DROP IDENTIFIER FIELDS id → set-identifiers
    … CREATE BRANCH \`try-1\` → create-ref
    … CREATE BRANCH IF NOT EXISTS b → create-ref
    … CREATE OR REPLACE BRANCH old → replace-ref
    … CREATE BRANCH b AS OF VERSION # RETAIN 9 DAYS WITH SNAPSHOT RETENTION 4 SNAPSHOTS 5 DAYS → create-ref
    … CREATE BRANCH b RETAIN 9 DAYS WITH SNAPSHOT RETENTION 4 SNAPSHOTS → create-ref
    … CREATE TAG IF NOT EXISTS v1 → create-ref
    … CREATE OR REPLACE TAG v0 → replace-ref
    … CREATE TAG v1 AS OF VERSION # RETAIN 400 DAYS → create-ref
    … REPLACE BRANCH old AS OF VERSION # RETAIN 3 DAYS → replace-ref
    … REPLACE TAG v0 AS OF VERSION # RETAIN 3 DAYS → replace-ref
    … DROP BRANCH old → drop-ref
    … DROP TAG v0 → drop-ref
    INSERT INTO lab.t.branch_old (id, n, ts) VALUES (3, 3, date('2031-02-03')) → insert
    CALL system.fast_forward('lab.t', 'old', 'main') → fast-forward
    CALL system.rollback_to_snapshot('lab.t', #) → rollback
    CALL system.set_current_snapshot(table => 'lab.t', ref => 'v0') → replace-ref`,
  trino: `
    … ADD COLUMN a varchar COMMENT 'first' → add
    … ADD COLUMN at.z double → add
    … DROP COLUMN size → drop
    … RENAME COLUMN at.x TO east → rename
    … ALTER COLUMN size SET DATA TYPE double → widen
    … ALTER COLUMN n DROP NOT NULL → make-optional
    … SET PROPERTIES format = 'ORC', compression_codec = 'SNAPPY' → set-property set-property
    … SET PROPERTIES partitioning = ARRAY['kind', 'month(ts)', '"at.x"'] → add-partition-field
    … SET PROPERTIES sorted_by = ARRAY['n DESC NULLS FIRST', 'id ASC NULLS LAST'] → set-sort-order
    … SET PROPERTIES max_commit_retry = 7, object_store_layout_enabled = true → set-property set-property
    … SET PROPERTIES delete_after_commit_enabled = true, max_previous_versions = 9 → set-property set-property
    … SET PROPERTIES parquet_bloom_filter_columns = ARRAY['id'] → set-property
    … SET PROPERTIES extra_properties = MAP(ARRAY['a'], ARRAY['b']) → set-property
    … EXECUTE rollback_to_snapshot(#) → rollback
    CALL system.rollback_to_snapshot('lab', 't', #) → rollback
    COMMENT ON TABLE t IS 'c' → set-property
    COMMENT ON COLUMN t.size IS 'kg' → set-doc`,
  flink: `
    ALTER TABLE \`lab\`.\`t\` SET ('write.format.default' = 'orc') → set-property
    … RESET ('k') → set-property
    … ADD (a STRING COMMENT 'first', b INT FIRST) → add add
    … MODIFY size DOUBLE AFTER id → widen move
    … RENAME size TO weight → rename
    … DROP (size, n) → drop drop
    … MODIFY PRIMARY KEY (id, n) NOT ENFORCED → set-identifiers`,
};

/** The columns, partition fields and sort fields that each makes. */
const CREATED = {
  spark: `
    CREATE TABLE a.b (id bigint NOT NULL COMMENT 'key', s string) USING iceberg → 2 0 0
    CREATE TABLE b (id int, s string) USING iceberg PARTITIONED BY (s) COMMENT 'c' TBLPROPERTIES ('k' = 'v') → 2 1 0
    CREATE TABLE b (id int, s string, ts timestamp) USING iceberg PARTITIONED BY (bucket(8, id), days(ts), truncate(2, s)) → 3 3 0
    CREATE TABLE b (p timestamp, q timestamp, r date) USING iceberg PARTITIONED BY (date_hour(p), date(q), years(r)) → 3 3 0`,
  trino: `
    CREATE TABLE a.b (year INTEGER NOT NULL, s VARCHAR) → 2 0 0
    CREATE TABLE b (i INTEGER, d DATE) WITH (format = 'PARQUET', partitioning = ARRAY['i', 'd'], location = '/b') → 2 2 0
    CREATE TABLE b (i INTEGER) WITH (format = 'ORC', compression_codec = 'LZ4', orc_bloom_filter_columns = ARRAY['i'], orc_bloom_filter_fpp = 0.1) → 1 0 0
    CREATE TABLE b (r ROW(x DOUBLE, y INTEGER)) WITH (format = 'AVRO', partitioning = ARRAY['"r.x"']) → 1 1 0
    CREATE TABLE b (i BIGINT, d DATE) WITH (partitioning = ARRAY['month(d)', 'bucket(i, 3)'], sorted_by = ARRAY['d DESC NULLS FIRST']) → 2 2 1`,
  flink: `
    CREATE TABLE \`a\`.\`b\` (id BIGINT COMMENT 'key', s STRING NOT NULL) WITH ('format-version' = '2') → 2 0 0
    CREATE TABLE b (id BIGINT, s STRING NOT NULL, PRIMARY KEY(\`id\`) NOT ENFORCED) WITH ('write.upsert.enabled' = 'true') → 2 0 0
    CREATE TABLE b (id BIGINT, s STRING) COMMENT 'c' PARTITIONED BY (s) WITH ('location' = 'file:///b') → 2 1 0`,
};

const NAMED = {
  spark: `
    CREATE TABLE b USING iceberg AS SELECT * FROM t → CREATE TABLE … AS
    CREATE TABLE b USING iceberg PARTITIONED BY (kind) TBLPROPERTIES ('k' = 'v') AS SELECT * FROM t → CREATE TABLE … AS
    CREATE TABLE b LIKE t → CREATE TABLE … LIKE
    REPLACE TABLE t USING iceberg AS SELECT 1 → REPLACE TABLE
    CREATE OR REPLACE TABLE t USING iceberg AS SELECT 1 → CREATE OR REPLACE TABLE
    DROP TABLE t → DROP TABLE
    DROP TABLE t PURGE → DROP TABLE
    … RENAME TO lab.u → RENAME TO
    INSERT INTO t SELECT * FROM u ORDER BY ts → INSERT … SELECT
    SET spark.wap.branch = try-1 → SET
    CREATE VIEW IF NOT EXISTS v (a COMMENT 'c') TBLPROPERTIES ('k' = 'v') AS SELECT id FROM t → CREATE VIEW
    CREATE OR REPLACE VIEW v AS SELECT 1 → CREATE OR REPLACE VIEW
    ALTER VIEW v UNSET TBLPROPERTIES ('k') → ALTER VIEW
    DROP VIEW IF EXISTS v → DROP VIEW
    SHOW VIEWS IN lab → SHOW VIEWS
    SHOW TBLPROPERTIES v → SHOW TBLPROPERTIES
    SHOW CREATE TABLE v → SHOW CREATE
    DESCRIBE EXTENDED v → DESCRIBE
    CALL system.expire_snapshots(table => 'lab.t', snapshot_ids => ARRAY(1, 2)) → expire_snapshots
    CALL system.rewrite_data_files(table => 'lab.t', options => map('a', '1')) → rewrite_data_files
    CALL system.cherrypick_snapshot('lab.t', 1) → cherrypick_snapshot`,
  trino: `
    CREATE SCHEMA c.s WITH (location = 's3://b/') → CREATE SCHEMA
    ALTER SCHEMA s RENAME TO u → ALTER SCHEMA
    DROP SCHEMA s → DROP SCHEMA
    USE c.s → USE
    CREATE TABLE b WITH (format = 'ORC') AS SELECT * FROM t → CREATE TABLE … AS
    CREATE TABLE b (p, q) WITH (format = 'ORC') AS VALUES (1, 2) → CREATE TABLE … AS
    CREATE TABLE b (LIKE t INCLUDING PROPERTIES) → CREATE TABLE … LIKE
    CREATE OR REPLACE TABLE t WITH (sorted_by = ARRAY['n']) AS SELECT * FROM u → CREATE OR REPLACE TABLE
    DROP TABLE t → DROP TABLE
    TRUNCATE TABLE t → TRUNCATE TABLE
    DELETE FROM t WHERE kind = 'a' → DELETE
    … RENAME TO u → RENAME TO
    … EXECUTE optimize(file_size_threshold => '1MB') WHERE "$file_modified_time" > now() → EXECUTE optimize
    … EXECUTE optimize_manifests → EXECUTE optimize_manifests
    … EXECUTE expire_snapshots(retention_threshold => '9d') → EXECUTE expire_snapshots
    … EXECUTE remove_orphan_files(retention_threshold => '9d') → EXECUTE remove_orphan_files
    … EXECUTE drop_extended_stats → EXECUTE drop_extended_stats
    … EXECUTE add_files(location => 's3://b/p', format => 'ORC') → EXECUTE add_files
    … EXECUTE add_files_from_table(schema_name => 's', table_name => 'u') → EXECUTE add_files_from_table
    … SET PROPERTIES data_location = 's3://b/p' → write.data.path
    … SET PROPERTIES format_version = 3 → format version 3
    CALL c.system.register_table(schema_name => 's', table_name => 'u', table_location => 's3://b') → register_table
    CALL c.system.unregister_table(schema_name => 's', table_name => 'u') → unregister_table
    CALL c.system.migrate(schema_name => 's', table_name => 'u') → migrate
    ANALYZE t WITH (columns = ARRAY['id']) → ANALYZE
    CREATE MATERIALIZED VIEW v WITH (format = 'ORC') AS SELECT 1 → CREATE MATERIALIZED
    REFRESH MATERIALIZED VIEW v → REFRESH MATERIALIZED
    DROP MATERIALIZED VIEW v → DROP MATERIALIZED
    SHOW CREATE TABLE t → SHOW CREATE`,
  flink: `
    CREATE CATALOG c WITH ('type' = 'iceberg', 'catalog-type' = 'rest') → CREATE CATALOG
    USE CATALOG c → USE CATALOG
    CREATE DATABASE d → CREATE DATABASE
    USE d → USE
    CREATE TABLE \`c\`.\`d\`.\`b\` LIKE \`c\`.\`d\`.\`t\` → CREATE TABLE … LIKE
    CREATE TABLE b (id INT) DISTRIBUTED BY HASH(id) INTO 4 BUCKETS → CREATE TABLE … DISTRIBUTED
    … RENAME TO \`d\`.\`u\` → RENAME TO
    … ADD WATERMARK FOR ts AS ts - INTERVAL '1' SECOND → watermark
    … ADD twice AS n * 2 → computed column
    DROP TABLE t → DROP TABLE
    INSERT OVERWRITE t PARTITION (kind = 'a') SELECT 1 → INSERT OVERWRITE
    SET execution.runtime-mode = streaming → SET`,
};

const table = await tableFrom(START);
const [{ id: first }] = (await table.open()).metadata.snapshots;

describe.each(["spark", "trino", "flink"])("%s", (sqlDialect) => {
  const preview = (sql) => table.preview({ sql: sql.replace("#", first), sqlDialect });
  const refusalsIn = ({ findings }) => findings.filter(({ verdict }) => verdict === "refused");

  test.each(cases(RUN[sqlDialect]))("runs %s", async (sql, ops) => {
    const result = await preview(sql);
    expect(refusalsIn(result)).toEqual([]);
    expect(result.steps.map(({ change }) => change?.op).join(" ")).toBe(ops);
  });

  test.each(cases(CREATED[sqlDialect]))("runs %s", async (sql, counts) => {
    const workspace = new Workspace({ storage: new MemoryStorage(), sandboxFolder: "/sandbox" });
    const { schema, specs, sortOrders } = (await workspace.create(sql, { sqlDialect })).metadata;
    expect([schema, specs[0], sortOrders[0]].map(({ fields }) => fields.length).join(" ")).toBe(
      counts,
    );
  });

  test.each(cases(NAMED[sqlDialect]))("names %s", async (sql, words) => {
    const [{ code, message }] = await preview(sql).then(refusalsIn, ({ problem }) => [problem]);
    expect(code).not.toMatch(/^sql_(?!unsupported)/);
    expect(message).toContain(words);
  });
});
