import { expect, test } from "vitest";
import { MemoryStorage, Workspace } from "../../index.ts";

/** Statements in the form that each engine prints. The interop tests ask the engines themselves. */

async function read(sql, sqlDialect) {
  const workspace = new Workspace({ storage: new MemoryStorage(), sandboxFolder: "/sandbox" });
  const { metadata, pointer } = await workspace.create(sql, { sqlDialect });
  const { schema, specs, sortOrders, properties, formatVersion } = metadata;
  return {
    formatVersion,
    columns: schema.fields.map(
      ({ name, type, required }) => `${name} ${type.type ?? type}${required ? "!" : ""}`,
    ),
    identifiers: schema["identifier-field-ids"],
    partitioning: specs[0].fields.map(({ name, transform }) => `${name} ${transform}`),
    order: sortOrders[0].fields.map(
      ({ sourceIds, transform, direction }) => `${sourceIds} ${transform} ${direction}`,
    ),
    properties,
    leftOut: pointer.notices.flatMap(({ params }) => params.option ?? []),
  };
}

test("Spark's, with the sort order and identifier fields among its properties", async () => {
  const sql = `CREATE TABLE lake.db.t (
      id BIGINT NOT NULL COMMENT 'it\\'s',
      \`a b\` STRING COLLATE UTF8_BINARY,
      ts TIMESTAMP)
    USING iceberg
    PARTITIONED BY (days(ts), bucket(4, id))
    COMMENT 'c'
    LOCATION 's3://lake/db/t'
    TBLPROPERTIES (
      'current-snapshot-id' = 'none',
      'format' = 'iceberg/parquet',
      'format-version' = '1',
      'identifier-fields' = '[id]',
      'token' = '*********(redacted)',
      'sort-order' = 'truncate(a b, 3) DESC NULLS LAST, bucket(8, id) ASC NULLS FIRST')`;
  expect(await read(sql, "spark")).toEqual({
    formatVersion: 1,
    columns: ["id long!", "a b string", "ts timestamptz"],
    identifiers: [1],
    partitioning: ["ts_day day", "id_bucket bucket[4]"],
    order: ["2 truncate[3] desc", "1 bucket[8] asc"],
    properties: { comment: "c" },
    leftOut: ["LOCATION", "token"],
  });
});

test("Trino's, with its own names for properties", async () => {
  const sql = `CREATE TABLE lake.db.t (
       id bigint NOT NULL COMMENT 'it''s',
       "a b" varchar,
       ts timestamp(6) with time zone,
       r ROW(x integer)
    )
    COMMENT 'c'
    WITH (
       format = 'ORC',
       format_version = 1,
       location = 's3://lake/db/t',
       max_commit_retry = 4,
       orc_bloom_filter_fpp = 1E-2,
       partitioning = ARRAY['day(ts)','truncate("a b", 3)'],
       sorted_by = ARRAY['id DESC NULLS LAST']
    )`;
  expect(await read(sql, "trino")).toEqual({
    formatVersion: 1,
    columns: ["id long!", "a b string", "ts timestamptz", "r struct"],
    partitioning: ["ts_day day", "a b_trunc truncate[3]"],
    order: ["1 identity desc"],
    properties: {
      comment: "c",
      "commit.retry.num-retries": "4",
      "write.format.default": "ORC",
      "write.orc.bloom.filter.fpp": "0.01",
    },
    leftOut: ["location"],
  });
});

test("Flink's, with its primary key and without the options of its catalog", async () => {
  const sql = `CREATE TABLE "lake"."db"."t" (
      "id" BIGINT NOT NULL,
      "a b" VARCHAR(2147483647),
      "ts" TIMESTAMP(6) WITH LOCAL TIME ZONE,
      "m" MAP<VARCHAR(2147483647) NOT NULL, VARBINARY(2147483647)>,
      CONSTRAINT "0c7e-41" PRIMARY KEY ("id") NOT ENFORCED
    )
    PARTITIONED BY ("a b")
    WITH (
      'comment' = 'it''s',
      'connector' = 'iceberg',
      'src-catalog' = '{}'
    )`.replaceAll('"', "`");
  expect(await read(sql, "flink")).toEqual({
    formatVersion: 2,
    columns: ["id long!", "a b string", "ts timestamptz", "m map"],
    identifiers: [1],
    partitioning: ["a b identity"],
    order: [],
    properties: { comment: "it's" },
    leftOut: [],
  });
});
