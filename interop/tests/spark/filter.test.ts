import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { conditionsOn, DOMAINS } from "../../../packages/core/test/conditions.ts";
import { java, spark } from "../../support/judges.ts";
import { openFolder } from "../../support/tables.ts";

const COLUMNS = {
  i: "int",
  f: "float",
  d: "decimal",
  s: "string",
  day: "date",
  ts: "timestamptz",
  b: "boolean",
};
const SPARK_TYPES = { decimal: "decimal(4, 2)", timestamptz: "timestamp" };
const typeOf = (type) => SPARK_TYPES[type] ?? type;

/** Each column goes through its values and NULL in runs of its own length, so that bounds are narrow. */
function insert(from, to) {
  const values = Object.values(COLUMNS).map((type, at) => {
    const { cells } = DOMAINS[type];
    const texts = [...cells.map((cell) => `'${Object.is(cell, -0) ? "-0.0" : cell}'`), "NULL"];
    return `CAST(array(${texts})[(id DIV ${13 + at * 17}) % ${texts.length}] AS ${typeOf(type)})`;
  });
  return `INSERT INTO db.t (id, ${Object.keys(COLUMNS)}) SELECT id, ${values} FROM range(${from}, ${to})`;
}

/** Small row groups and pages by Iceberg's own Parquet writer, under several specs, with deletes. */
async function sparkTable(version) {
  const warehouse = scratchFolder();
  const properties = {
    "format-version": version,
    "write.delete.mode": "merge-on-read",
    "write.parquet.row-group-size-bytes": 4000,
    "write.parquet.row-group-check-min-record-count": 10,
    "write.parquet.row-group-check-max-record-count": 10,
    "write.parquet.page-row-limit": 10,
    ...Object.fromEntries(
      ["i", "d", "s", "day", "ts"].map((name) => [
        `write.parquet.bloom-filter-enabled.column.${name}`,
        true,
      ]),
    ),
    "write.parquet.bloom-filter-max-bytes": 1024,
  };
  const columns = Object.entries(COLUMNS).map(([name, type]) => `${name} ${typeOf(type)}`);
  const alter = (clause) => `ALTER TABLE db.t ${clause}`;
  await spark("use", { warehouse });
  await spark("run", {
    statements: [
      `CREATE TABLE db.t (id int, ${columns}) TBLPROPERTIES (${Object.entries(properties).map(([key, value]) => `'${key}' = '${value}'`)})`,
      insert(0, 500),
      insert(500, 530),
      alter("ADD PARTITION FIELD month(ts)"),
      insert(530, 900),
      alter("ALTER COLUMN i TYPE bigint, f TYPE double, d TYPE decimal(20, 2)"),
      alter("REPLACE PARTITION FIELD ts_month WITH bucket(3, i)"),
      alter("ADD PARTITION FIELD truncate(1, s)"),
      insert(900, 1100),
      "DELETE FROM db.t WHERE id % 7 = 3",
    ],
  });
  return { ...(await openFolder(`${warehouse}/db/t`)), folder: `${warehouse}/db/t` };
}

const query = (where) => `where=${encodeURIComponent(where)}`;

/** Conditions that Iceberg's expressions can say too, in both forms. */
function plannedConditions() {
  const leaves = ["i", "d", "s", "day", "ts", "b"].map((term) => {
    const { cells, literal } = DOMAINS[COLUMNS[term]];
    const value = fc.constantFrom(...cells);
    const operators = fc.constantFrom(
      ["=", "eq"],
      ["<", "lt"],
      ["<=", "lt-eq"],
      [">", "gt"],
      [">=", "gt-eq"],
    );
    return fc.oneof(
      fc.tuple(operators, value).map(([[sign, type], cell]) => ({
        sql: `${term} ${sign} ${literal(cell)}`,
        json: { type, term, value: cell },
      })),
      fc.tuple(value, value).map((values) => ({
        sql: `${term} IN (${values.map(literal)})`,
        json: { type: "in", term, values },
      })),
      fc.constantFrom(
        { sql: `${term} IS NULL`, json: { type: "is-null", term } },
        { sql: `${term} IS NOT NULL`, json: { type: "not-null", term } },
      ),
    );
  });
  const leaf = fc.oneof(
    ...leaves,
    fc.constantFrom("a", "ab", "😀").map((value) => ({
      sql: `s LIKE '${value}%'`,
      json: { type: "starts-with", term: "s", value },
    })),
  );
  const pair = fc.tuple(leaf, fc.constantFrom("and", "or"), leaf).map(([left, type, right]) => ({
    sql: `${left.sql} ${type} ${right.sql}`,
    json: { type, left: left.json, right: right.json },
  }));
  return fc.sample(fc.oneof(leaf, pair), { seed: 1, numRuns: 300 });
}

describe.each([2, 3])("in a table of format v%i that Spark wrote", (version) => {
  test("a filter gives Spark's rows, and keeps no file that Java skips", async () => {
    const table = await sparkTable(version);
    const named = Object.entries(COLUMNS).map(([name, type]) => ({ name, type }));
    const stricter = [];
    for (const { sql, json } of plannedConditions()) {
      const javas = await java("plan", { folder: table.folder, filter: JSON.stringify(json) });
      const { kept } = (await table.api.get(`${table.path}/scan?${query(sql)}`)).body;
      const ours = kept.map(({ path }) => path);
      expect(javas, sql).toEqual(expect.arrayContaining(ours));
      if (ours.length < javas.length) stricter.push(sql);
    }
    // Java does not skip a file whose partition rules out one side of an OR, and whose bounds the other.
    expect(stricter.filter((sql) => !sql.includes(" or "))).toEqual([]);

    const seeded = fc.sample(conditionsOn(named), { seed: version, numRuns: 200 });
    const conditions = [...seeded.map(({ sql }) => sql), ...stricter];
    const reasons = new Set();
    for (let start = 0; start < conditions.length; start += 50) {
      const some = conditions.slice(start, start + 50);
      // Selected and not pushed down, so that Iceberg's own pruning has no part in Spark's answer.
      const truths = await spark("run", {
        statements: [`SELECT id, ${some.map((sql) => `(${sql})`)} FROM db.t ORDER BY id`],
      });
      for (const [at, sql] of some.entries()) {
        const ids = (await table.values(query(sql))).map(([id]) => id).sort((a, b) => a - b);
        expect(ids, sql).toEqual(
          truths.flatMap((row) => (row[at + 1] === "True" ? Number(row[0]) : [])),
        );
        const { files } = (await table.api.get(`${table.path}/rows/count?${query(sql)}`)).body;
        for (const { reason, rows, rowsKept } of files.flatMap(({ rowGroups }) => rowGroups))
          if (rowsKept < rows) reasons.add(reason?.by ?? "pages");
      }
    }
    for (const reason of ["statistics", "bloom-filter", "pages"]) expect(reasons).toContain(reason);
  });
});
