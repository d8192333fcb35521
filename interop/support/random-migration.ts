import fc from "fast-check";
import { CREATES, randomStatements } from "./random-sql.ts";

/** Seeded statements for Spark over several tables, legal and not. */

export const NAMESPACES = ["shop", "logs"];
export const NAMES = NAMESPACES.flatMap((namespace) =>
  ["orders", "events", "staging", "old"].map((name) => `${namespace}.${name}`),
);
const TABLES = ["shop.orders", "shop.events", "logs.events"];

/** The statements that make the tables which a migration starts from. */
export const START = [
  ...NAMESPACES.map((namespace) => `CREATE NAMESPACE ${namespace}`),
  ...TABLES.flatMap((name, at) => [
    CREATES.spark[at ? 1 : 0].replace("TABLE t", `TABLE ${name}`),
    ...[1, 2].map((id) => `INSERT INTO ${name} (id, kind) VALUES (${id}, 'k')`),
  ]),
];

const DEFINITIONS = [
  "(id bigint NOT NULL COMMENT 'key', kind string, ts timestamp) USING iceberg",
  "(kind string, id int, a double, r struct<y: string COMMENT 'why', x: int NOT NULL>) USING iceberg PARTITIONED BY (kind)",
  "(id int, ts timestamp, m map<string, decimal(9, 2)>, kind varchar(5)) PARTITIONED BY (days(ts)) COMMENT 'c'",
  "(id int NOT NULL, b date, kind string) USING iceberg TBLPROPERTIES ('format-version' = '1')",
  "(id int NOT NULL, b smallint, kind string) USING iceberg TBLPROPERTIES ('gc.enabled' = 'false')",
];
const BAD_DEFINITIONS = [
  "(id int, ID string) USING iceberg",
  "(id int) USING iceberg PARTITIONED BY (gone)",
  "(id int) USING iceberg PARTITIONED BY (days(id))",
  "(id uuid) USING iceberg",
  "(id integr) USING iceberg",
];

/**
 * Gives the next statement, from the metadata that each living table has by then, by its name.
 * `write` is the table of an UPDATE, MERGE or DELETE.
 */
export function randomMigration(catalog, seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: -seed, numRuns: 5000 });
  const pick = (items) => items[numbers.pop() % items.length];
  const oneOf = (choices) => pick(choices.split("|")).trim();
  const maybe = (text) => pick(["", "", text]);
  const ofOneTable = randomStatements("spark", seed);
  let current = "";

  const anyName = () => pick(NAMES);
  function written(name) {
    const [namespace, table] = name.split(".");
    return pick([name, `${catalog}.${name}`, ...(namespace === current ? [table, table] : [])]);
  }
  function use() {
    const [word, prefix, namespace] = [maybe("NAMESPACE "), maybe(`${catalog}.`), pick(NAMESPACES)];
    // A review follows even a USE that is refused, and Spark does not. So another comes next.
    current = word && prefix ? "" : namespace;
    return `USE ${word}${prefix}${namespace}`;
  }

  return (tables) => {
    if (!current) return { sql: use() };
    const living = Object.keys(tables);
    const name = living.length && pick([1, 1, 1, 1, 1, 1, 0]) ? pick(living) : anyName();
    const metadata = tables[name] ?? Object.values(tables)[0];
    if (!metadata) return { sql: `CREATE TABLE ${written(name)} ${pick(DEFINITIONS)}` };
    const table = written(name);
    const column = () => pick(metadata.schema.fields).name;
    const twoColumns = () => {
      const first = column();
      const others = metadata.schema.fields.filter((field) => field.name !== first);
      return [first, pick([...others.map((field) => field.name), "gone", "gone", "gone"])];
    };
    const definition = () => pick([...DEFINITIONS, ...DEFINITIONS, ...BAD_DEFINITIONS]);
    const alter = (clause) => () => `ALTER TABLE ${table} ${clause()}`;
    const single = () =>
      ofOneTable(metadata)
        .replace("TABLE t ", `TABLE ${table} `)
        .replace("'db.t'", `'${name}'`)
        .replace(/#(\d)/, (_, at) => metadata.snapshots[at]?.id ?? 7);
    const write = () => ({
      write: name,
      sql: pick([
        `UPDATE ${table} SET ${column()} = ${column()} WHERE id = 1`,
        `DELETE FROM ${table} WHERE id = 2`,
        `MERGE INTO ${table} t USING (SELECT 1 AS id) s ON t.id = s.id WHEN MATCHED THEN UPDATE SET t.kind = 'm'`,
      ]),
    });
    const made = pick([
      ...Array(9).fill(single),
      use,
      write,
      () => `CREATE TABLE ${maybe("IF NOT EXISTS ")}${written(anyName())} ${definition()}`,
      () => `CREATE TABLE ${maybe("IF NOT EXISTS ")}${written(anyName())} ${definition()}`,
      () => `${oneOf("CREATE OR REPLACE | REPLACE")} TABLE ${table} ${definition()}`,
      () =>
        `DROP TABLE ${maybe("IF EXISTS ")}${pick([table, written(anyName())])}${maybe(" PURGE")}`,
      alter(() => `RENAME TO ${anyName().split(".")[1]}`),
      alter(() => `RENAME TO ${maybe(maybe(`${catalog}.`))}${anyName()}`),
      alter(
        () =>
          `ADD COLUMNS (${oneOf("e | f")} int COMMENT 'new', ${oneOf(`g string FIRST | h date | ${column()} int | i int NOT NULL`)})`,
      ),
      alter(() => `DROP COLUMNS ${maybe("IF EXISTS ")}(${twoColumns().join(", ")})`),
      alter(() => {
        const [first, second] = twoColumns();
        return `ALTER COLUMN ${first} COMMENT 'one', ${second} ${oneOf("COMMENT 'two' | DROP NOT NULL | TYPE date | FIRST")}`;
      }),
      () =>
        `INSERT INTO ${table} (id, kind) VALUES (3, 'x'), (${oneOf("4, NULL | 4, 'y' | NULL, 'y' | 'four', 'y' | 4")})`,
      () =>
        pick([
          `ALTER TABEL ${table} ADD COLUMN typo int`,
          `ALTER TABLE ${table} ADD COLUMN typo`,
          `ALTER TABLE ${table} RENAME COLUMN ${column()} typo`,
          `ALTER TABLE ${table}s ADD COLUMN typo int`,
          `DROP TABLE ${table} PURG`,
          `UPDATE ${table} kind = 'x'`,
          `ATLER TABLE ${table} DROP COLUMN ${column()}`,
        ]),
      // What Bergscope takes in Change, and Spark does not.
      alter(() =>
        oneOf(`ADD COLUMN j ${pick(["time", "uuid", "fixed(3)", "int DEFAULT 1", "array<int NOT NULL>"])} | ALTER COLUMN kind SET NOT NULL
        | ALTER COLUMN ${column()} COMMENT NULL | ADD COLUMNS (j int, k uuid) | ADD COLUMN IF NOT EXISTS j int`),
      ),
    ])();
    return typeof made === "string" ? { sql: made } : made;
  };
}
