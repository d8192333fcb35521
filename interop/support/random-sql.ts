import { fieldsById } from "@bergscope/core/pure";
import fc from "fast-check";

/** Seeded statements as people write them for each engine, legal and not. */

export const CREATES = {
  spark: [1, 2].map(
    (
      version,
    ) => `CREATE TABLE t (id int NOT NULL, a float COMMENT 'it\\'s', kind string, ts timestamp, r struct<x: int, y: string>,
      l array<struct<x: int>>) USING iceberg PARTITIONED BY (bucket(4, id), days(ts)) TBLPROPERTIES ('format-version' = '${version}')`,
  ),
  trino: [1, 2].map(
    (
      version,
    ) => `CREATE TABLE t ("Id" integer NOT NULL COMMENT 'a\\', a real, d decimal(9, 2), kind varchar(5), ts timestamp(3),
      r row(X integer, "Y" varchar, p row(lat real, lon real)), l array(row(x integer, y integer)), n array(integer),
      m map(varchar, row(v integer, w integer))) COMMENT 'it''s'
      WITH (format_version = ${version}, partitioning = ARRAY['bucket(id, 4)', 'kind'], sorted_by = ARRAY['d DESC'])`,
  ),
  flink: [
    ", CONSTRAINT pk PRIMARY KEY (id) NOT ENFORCED) PARTITIONED BY (kind)",
    ") COMMENT 'it''s'",
  ].map(
    (
      end,
    ) => `CREATE TABLE t (id INT NOT NULL, k INT NOT NULL, a FLOAT NOT NULL COMMENT 'a\\', d DECIMAL(9, 2), kind STRING,
      r ROW<x INT NOT NULL 'lost', y STRING>, l ARRAY<INT NOT NULL>, m MAP<STRING, INT>${end} WITH ('format-version' = '1', 'k' = 'v')`,
  ),
};

const TRINO_TYPES = `integer | bigint | double | smallint | decimal(12, 2) | decimal | varchar | char(3) | varbinary | uuid | time(3)
  | timestamp | timestamp(6) | timestamp(9) with time zone | string | array(integer) | row(a bigint, "B" array(real)) | map(integer, date)`;
const TRINO_ROWS = `row(x bigint, "Y" varchar, p row(lat double, lon real)) | row(p row(lon real), x integer, z date)
  | row(y varchar, x integer) | row(q integer) | row(x integer, p array(integer)) | row(x integer, z timestamp(3))`;
const FLINK_TYPES = `INT | BIGINT | DOUBLE | FLOAT | TINYINT | DECIMAL(12, 2) | STRING | VARCHAR(3) | BYTES | BINARY(4) | TIME(3) | TIMESTAMP(3)
  | TIMESTAMP_LTZ | TIMESTAMP(9) WITH LOCAL TIME ZONE | UUID | INT NOT NULL ARRAY | MULTISET<STRING> | ROW<x INT, y STRING>
  | ROW(a INT NOT NULL, b ARRAY<ROW<c INT NOT NULL> NOT NULL>) | ARRAY<INT NOT NULL> | MAP<STRING, INT> | MAP<STRING NOT NULL, INT>`;

export function randomStatements(dialect, seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 2000 });
  const pick = (items) => items[numbers.pop() % items.length];
  const oneOf = (choices) => pick(choices.split("|")).trim();
  const maybe = (text) => pick(["", "", text]);
  const some = (make) => [...new Set(Array.from({ length: pick([0, 1, 2, 2, 3]) }, make))];

  /** `#0` and `#1` stand for the ids of the first two snapshots. */
  function spark({ schema, specs, refs }) {
    const paths = [...fieldsById(schema).values()].map(({ path }) => path.join("."));
    const column = () => pick([...paths, "gone", "ID"]);
    const name = () => oneOf("b | c | Up | ts_day | `order`");
    const term = () =>
      oneOf(`${pick(schema.fields).name} | kind | days(ts) | month(ts) | hours(ts) | bucket(4, id) | bucket(8, id) | truncate(2, kind)
        | truncate(r.y, 3) | r.x | day(id)`);
    const old = () => pick([term(), pick(specs.flatMap(({ fields }) => fields)).name]);
    const order = () =>
      [term(), ...some(term)]
        .map((each) => `${each}${maybe(" DESC")}${maybe(" NULLS LAST")}`)
        .join(", ");
    const ref = () => pick([...refs.keys(), "audit", "v1"]);
    const type = () => oneOf("BRANCH | BRANCH | TAG");
    const settings = () =>
      `${maybe(` AS OF VERSION ${oneOf("#0 | #1 | 7")}`)}${maybe(` RETAIN ${oneOf("2 DAYS | 90 MINUTES")}`)}${maybe(maybe(" WITH SNAPSHOT RETENTION 2 SNAPSHOTS 3 HOURS"))}`;
    const alter = (clause) => () => `ALTER TABLE t ${clause()}`;
    return pick([
      alter(
        () =>
          `ADD COLUMN ${maybe(oneOf("r. | l.element."))}${name()} ${oneOf("int | date | struct<z: int> | uuid | int NOT NULL")}${maybe(" FIRST")}`,
      ),
      alter(() => `DROP COLUMN ${maybe("IF EXISTS ")}${column()}`),
      alter(() => `RENAME COLUMN ${column()} TO ${name()}`),
      alter(
        () =>
          `ALTER COLUMN ${column()} ${oneOf("TYPE bigint | TYPE double | COMMENT 'c' | FIRST | DROP NOT NULL")}`,
      ),
      alter(() => `ADD PARTITION FIELD ${term()}${maybe(` AS ${name()}`)}`),
      alter(() => `DROP PARTITION FIELD ${old()}`),
      alter(() => `REPLACE PARTITION FIELD ${old()} WITH ${term()}${maybe(` AS ${name()}`)}`),
      alter(
        () =>
          `WRITE ${oneOf(`ORDERED BY ${order()} | LOCALLY ORDERED BY ${order()} | UNORDERED | DISTRIBUTED BY PARTITION | DISTRIBUTED BY PARTITION ORDERED BY ${order()}`)}`,
      ),
      alter(
        () =>
          `SET TBLPROPERTIES (${oneOf(`'k' = 'v' | 'format-version' = '1' | 'format-version' = '2' | 'location' = 'x' | 'uuid' = 'x' | 'write.metadata.metrics.column.${pick(["a", "kind", "gone"])}' = 'none'`)})`,
      ),
      alter(() =>
        oneOf(
          "UNSET TBLPROPERTIES ('k') | SET IDENTIFIER FIELDS id | SET IDENTIFIER FIELDS kind | DROP IDENTIFIER FIELDS id",
        ),
      ),
      alter(
        () => `CREATE ${type()} ${maybe("IF NOT EXISTS ")}${oneOf("audit | v1 | v2")}${settings()}`,
      ),
      alter(() => `${maybe("CREATE OR ")}REPLACE ${type()} ${ref()}${settings()}`),
      alter(() => `DROP ${type()} ${maybe("IF EXISTS ")}${ref()}`),
      () => `CALL system.fast_forward('db.t', '${ref()}', '${ref()}')`,
      () =>
        `CALL system.${oneOf("rollback_to_snapshot | set_current_snapshot")}('db.t', ${oneOf("#0 | #1")})`,
      () => `COMMENT ON TABLE t IS ${oneOf("NULL | 'c'")}`,
    ])();
  }

  function trino({ schema }) {
    const paths = [...fieldsById(schema).values()].map(({ path }) => path.join("."));
    const column = () => pick([...paths, "gone"]);
    const top = () => pick(schema.fields).name;
    const name = () => oneOf('b | c | "Up" | e | "列" | ts_day | order');
    const strings = (make) =>
      `ARRAY[${some(make)
        .map((text) => `'${text.replace("列", '"列"')}'`)
        .join(", ")}]`;
    const term = () =>
      oneOf(
        `${top()} | kind | day(ts) | month(ts) | bucket(id, 4) | bucket(id, 8) | truncate(kind, 2) | "r.x" | days(ts)`,
      );
    const add = () =>
      `ADD COLUMN ${maybe("IF NOT EXISTS ")}${maybe(oneOf("r. | r.p. | l. | l.element. | m.value."))}${name()} ${oneOf(TRINO_TYPES)}${maybe(oneOf("| | NOT NULL").replace(/^\b/, " "))}${maybe(" COMMENT 'c'")} ${maybe(oneOf(`FIRST | LAST | AFTER ${top()}`))}`;
    const partition = () => `SET PROPERTIES partitioning = ${strings(term)}`;
    const clause = pick([
      add,
      add,
      partition,
      partition,
      () => `DROP COLUMN ${maybe("IF EXISTS ")}${column()}`,
      () => `RENAME COLUMN ${maybe("IF EXISTS ")}${column()} TO ${name()}`,
      () =>
        `ALTER COLUMN ${column()} SET DATA TYPE ${oneOf(pick([TRINO_TYPES, "bigint | double"]))}`,
      () => `ALTER COLUMN r SET DATA TYPE ${oneOf(TRINO_ROWS)}`,
      () => `ALTER COLUMN ${pick(["id", top()])} DROP NOT NULL`,
      () =>
        `SET PROPERTIES sorted_by = ${strings(() => `${top()}${maybe(" desc")}${maybe(" NULLS LAST")}`)}`,
      () =>
        `SET PROPERTIES ${oneOf(`format_version = 1 | format_version = 2 | format_version = 3 | object_store_layout_enabled = true | nope = 1
        | extra_properties = MAP(ARRAY['K'], ARRAY['v']) | parquet_bloom_filter_columns = ARRAY['${top()}'] | location = 'x'`)}`,
      () => undefined,
    ])();
    return clause
      ? `ALTER TABLE t ${clause}`
      : `COMMENT ON ${pick(["TABLE t", `COLUMN t.${top()}`])} IS ${oneOf("NULL | 'x\\' | ''")}`;
  }

  function flink({ schema }) {
    const column = () =>
      `\`${pick([...schema.fields.map(({ name }) => name), oneOf("gone | ID")])}\``;
    const name = () => oneOf("b | c | Up | e | 列 | value | `value` | r.z | `x.y`");
    const rest = () =>
      `${maybe(" NOT NULL")}${maybe(" COMMENT 'c\\'")} ${maybe(oneOf(`FIRST | AFTER ${column()}`))}`;
    const added = () => `${name()} ${oneOf(FLINK_TYPES)}${maybe(rest())}`;
    const modify = () =>
      `MODIFY ${pick([`${column()} ${oneOf(FLINK_TYPES)}`, oneOf("id BIGINT | k INT | a DOUBLE | d DECIMAL(12, 2) | kind VARCHAR(3) | r ROW<x INT, y STRING> | l ARRAY<INT NOT NULL> | m MAP<STRING NOT NULL, INT> | m MAP<STRING, INT>")])}${rest()}`;
    return `ALTER TABLE t ${pick([
      () => `ADD ${added()}`,
      () => `ADD (${added()}, z${seed} INT FIRST)`,
      modify,
      modify,
      modify,
      () => `DROP ${pick([column(), `(${column()})`, "PRIMARY KEY", "r.y"])}`,
      () => `RENAME ${column()} TO ${oneOf("b | c | Up | e | 列 | value | `value`")}`,
      () =>
        `${oneOf("ADD | MODIFY")} PRIMARY KEY (${oneOf("id | k | k, id | d")})${pick([" NOT ENFORCED", maybe(" NOT ENFORCED")])}`,
      () =>
        `SET (${oneOf("'format-version' = '2' | 'format-version' = '3' | 'k' = 'a\\', 'k' = 'b' | 'comment' = 'x'")})`,
      () => `RESET (${oneOf("'k' | 'none' | 'connector'")})`,
    ])()}`;
  }

  return { spark, trino, flink }[dialect];
}
