import { childrenOf, isPrimitive } from "@bergscope/core/pure";
import { describe, expect, test } from "vitest";
import { openDatabase } from "../../../apps/api/src/node/drivers/sqlite.ts";
import { openApi, scratchFolder } from "../../../apps/api/test/support.ts";
import { spark } from "../../support/judges.ts";
import { NAMES, NAMESPACES, randomMigration, START } from "../../support/random-migration.ts";
import { comparable } from "../../support/schemas.ts";

const [SCRIPTS, STATEMENTS] = [Number(process.env.SCRIPTS ?? 16), 50];

/** Spark on a new SQLite catalog, and a review of what these statements leave in it. */
async function warehouseAfter(statements) {
  const warehouse = scratchFolder();
  const catalog = await spark("use", { warehouse, renames: true });
  await spark("run", { statements });
  const api = await openApi([warehouse], { openDatabase });
  async function review(script, options) {
    const { status, text, body } = await api.post("/reviews", {
      sql: script.join(";\n"),
      ...options,
    });
    expect(status, text).toBe(200);
    expect(body.problems).toEqual([]);
    return body;
  }
  return { catalog, api, review };
}

/** The table that each name means after a script, which a review tells of a statement on it. */
async function tablesAfter({ catalog, review }, script) {
  const probes = NAMES.map((name) => `COMMENT ON TABLE ${catalog}.${name} IS NULL`);
  const { statements, tables } = await review([...script, ...probes]);
  const found = NAMES.map((name, at) => [name, tables[statements[script.length + at].table]]);
  return Object.fromEntries(found.filter(([, table]) => table));
}

const columnsOf = (fields) =>
  fields.map(({ name, type, required, doc }) => ({
    name,
    required,
    doc,
    type: isPrimitive(type) ? type : { [type.type]: columnsOf(childrenOf(type)) },
  }));

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Refusals that docs/compatibility.md names as differences from Iceberg Java, which Spark calls. */
const STRICTER = ["struct_emptied", "not_a_struct_field", "old_spec_in_use"];

describe("a review and Spark agree on scripts over several tables", () => {
  const seen = { accepted: 0, refused: 0, unjudged: 0 };
  const codes = new Set();

  async function scriptOn(warehouse, seed) {
    const { api, catalog } = warehouse;
    const { tables } = (await api.get("/tables")).body;
    const stored = new Map();
    for (const { id } of tables) stored.set(id, (await api.workspace.open(id)).metadata);
    // A new table is also asked for the partitions and snapshots of another.
    const metadataOf = ({ id, fields }) => ({
      ...stored.get(id ?? tables[0].id),
      schema: { type: "struct", fields },
    });
    const [next, script] = [randomMigration(catalog, seed), []];
    while (script.length < STATEMENTS) {
      const living = await tablesAfter(
        warehouse,
        script.map(({ sql }) => sql),
      );
      const { sql, write } = next(mapValues(living, metadataOf));
      script.push({ sql, isWrite: write in living });
    }
    return script;
  }

  test.each(Array.from({ length: SCRIPTS }, (_, index) => index + 1))("seed %i", async (seed) => {
    const warehouse = await warehouseAfter(START);
    const script = await scriptOn(warehouse, seed);
    const texts = script.map(({ sql }) => sql);
    const { statements } = await warehouse.review(texts);
    const ours = await tablesAfter(warehouse, texts);

    const log = [];
    for (const [at, { sql, isWrite }] of script.entries()) {
      const { verdict, findings } = statements[at];
      if (findings.some(({ code }) => STRICTER.includes(code))) continue;
      const { error } = await spark.attempt("run", { statements: [sql] });
      const story = `${log.join("")}${sql}\nSpark: ${error?.replace(sql, "").slice(0, 400)}\nReview: ${findings.map(({ code, message }) => `${code}: ${message}`)}`;
      if (error === undefined) log.push(`${sql};\n`);
      for (const { code } of findings) codes.add(code);
      if (isWrite) expect(verdict, story).toBe("unjudged");
      if (verdict === "unjudged") {
        if (!isWrite) expect(findings[0].code, story).toMatch(/^rests_on_(unjudged|replaced)$/);
        seen.unjudged++;
        continue;
      }
      expect(verdict === "refused", story).toBe(error !== undefined);
      seen[error === undefined ? "accepted" : "refused"]++;
    }
    const theirs = await spark("schemas", { namespaces: NAMESPACES });
    expect(
      mapValues(ours, ({ fields }) => columnsOf(fields)),
      log.join(""),
    ).toEqual(mapValues(theirs, (schema) => columnsOf(comparable(schema).fields)));
  });

  test("many statements were accepted, and many refused", () => {
    expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan((SCRIPTS * STATEMENTS) / 4);
    expect(seen.unjudged).toBeLessThan((SCRIPTS * STATEMENTS) / 10);
    const ofTables =
      "created kept absent dropped purged replaced renamed gone moved unknown name_taken";
    const others = ["catalog_misread", "engine_cannot", "sql_syntax", "rows_unjudged", "inserted"];
    for (const code of [...ofTables.split(" ").map((end) => `table_${end}`), ...others])
      expect([...codes]).toContain(code);
  });
});

describe("a review departs from Spark on purpose", () => {
  async function outcomesOf(script) {
    const { review } = await warehouseAfter([
      "CREATE NAMESPACE db",
      "CREATE NAMESPACE empty",
      "CREATE TABLE db.t (id int) USING iceberg",
    ]);
    const outcomes = [];
    for (const { sql, findings } of (await review(script)).statements) {
      const { error } = await spark.attempt("run", { statements: [sql] });
      outcomes.push([findings.at(-1).code, error === undefined ? "runs" : "fails"]);
    }
    return outcomes;
  }

  test("it follows a USE that fails, lest later statements be judged on other tables", async () => {
    expect(await outcomesOf(["USE db", "USE typo", "ALTER TABLE t ADD COLUMN a int"])).toEqual([
      ["namespace_used", "runs"],
      ["namespace_unseen", "fails"],
      ["table_unknown", "runs"],
    ]);
  });

  test("it cannot tell an empty namespace of this catalog from a missing one", async () => {
    const script = ["ALTER TABLE db.t RENAME TO empty.t", "ALTER TABLE empty.t RENAME TO typo.t"];
    expect(await outcomesOf(script)).toEqual([
      ["destination_unseen", "runs"],
      ["destination_unseen", "fails"],
    ]);
  });
});

describe("values_lost is reported when Spark loses the values", () => {
  const ROWS = [1, 2, 3].map((id) => [`${id}`, `${id * 10}`]);
  const start = [
    "CREATE NAMESPACE db",
    "CREATE TABLE db.t (id int, amount int, r struct<amount: int, note: string>) USING iceberg",
    `INSERT INTO db.t VALUES ${ROWS.map(([id, value]) => `(${id}, ${value}, named_struct('amount', ${value}, 'note', 'n'))`)}`,
  ];
  const alter = (clause) => `ALTER TABLE db.t ${clause}`;
  const [add, drop, rename] = [
    "ADD COLUMN fresh string",
    "DROP COLUMN amount",
    "RENAME COLUMN fresh TO amount",
  ].map(alter);
  const aside = ["RENAME COLUMN amount TO old", "ADD COLUMN amount bigint"].map(alter);
  const nested = [
    "ADD COLUMN r.fresh string",
    "DROP COLUMN r.amount",
    "RENAME COLUMN r.fresh TO amount",
  ].map(alter);
  const set = (assignment) => `UPDATE db.t SET ${assignment}`;
  const fill = set("fresh = CAST(amount AS string)");
  const merge = (value) =>
    `MERGE INTO db.t t USING db.t s ON t.id = s.id WHEN MATCHED THEN UPDATE SET t.fresh = ${value}`;

  async function run(script, column) {
    const { review } = await warehouseAfter(start);
    const { statements } = await review(script);
    for (const sql of script) await spark.attempt("run", { statements: [sql] });
    const rows = await spark("run", { statements: [`SELECT id, ${column} FROM db.t ORDER BY id`] });
    const lost = statements
      .flatMap(({ findings }) => findings)
      .filter(({ code }) => code === "values_lost");
    return { rows, lost };
  }

  test.each([
    ["a backfill", [add, fill, drop, rename]],
    ["a MERGE", [add, merge("CAST(s.amount AS string)"), drop, rename]],
    [
      "an overwrite",
      [
        add,
        "INSERT OVERWRITE db.t SELECT id, amount, r, CAST(amount AS string) FROM db.t",
        drop,
        rename,
      ],
    ],
    [
      "a backfill from the column set aside",
      [...aside, set("amount = old"), alter("DROP COLUMN old")],
    ],
    [
      "a backfill by way of a third column",
      [
        alter("ADD COLUMN spare int"),
        set("spare = amount"),
        drop,
        alter("ADD COLUMN amount string"),
        set("amount = CAST(spare AS string)"),
      ],
    ],
    ["a rename there and back", [aside[0], alter("RENAME COLUMN old TO amount")]],
    ["a drop that is refused", [add, alter("DROP COLUMNS (amount, gone)"), rename]],
    [
      "a nested backfill",
      [nested[0], set("r.fresh = CAST(r.amount AS string)"), ...nested.slice(1)],
      "r.amount",
    ],
  ])("%s keeps them", async (_, script, column = "amount") => {
    expect(await run(script, column)).toEqual({ rows: ROWS, lost: [] });
  });

  test.each([
    ["no backfill", [add, drop, rename]],
    ["a backfill after the drop", [add, drop, rename, set("amount = CAST(amount AS string)")]],
    ["a backfill with a constant", [add, set("fresh = '0'"), drop, rename]],
    ["a backfill from another column", [add, set("fresh = CAST(id AS string)"), drop, rename]],
    ["a column set aside", aside],
    ["a drop and an add", [drop, alter("ADD COLUMN amount string")]],
    ["no nested backfill", nested, "r.amount"],
  ])("%s loses them, and the way round keeps them", async (_, script, column = "amount") => {
    const { rows, lost } = await run(script, column);
    expect(rows).toHaveLength(ROWS.length);
    for (const row of ROWS) expect(rows).not.toContainEqual(row);
    expect(lost).toHaveLength(1);

    const { sql, after } = lost[0].wayRound;
    const way = sql.split(/;\s*/).filter(Boolean);
    const mended = after === null ? way : script.toSpliced(after + 1, 0, ...way);
    expect(await run(mended, column)).toEqual({ rows: ROWS, lost: [] });
  });
});
