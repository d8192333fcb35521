import { describe, expect, test } from "vitest";
import { findingsOf, SALES, warehouses } from "../../test/review.ts";
import { codeOf } from "../../test/support.ts";
import { inScriptOrder, isUndoScript } from "./script-order.ts";

const { review, outline, workspace } = await warehouses();

/** Each line is a statement, then `=>` and its outline. */
async function expectOutline(lines, options, run = outline) {
  const pairs = lines
    .trim()
    .split("\n")
    .map((line) => line.split("=>").map((part) => part.trim()));
  const found = await run(pairs.map(([sql]) => sql).join(";\n"), options);
  expect(pairs.map(([sql], at) => [sql, found[at]])).toEqual(pairs);
}

describe("each statement is judged on the result of those before it", () => {
  test("through USE, CREATE, RENAME and DROP", () =>
    expectOutline(`
      ALTER TABLE orders ADD COLUMN a int => refused table_ambiguous
      USE prod.sales => safe namespace_used
      ALTER TABLE ORDERS ADD COLUMN a int => safe prod.sales.orders added
      ALTER TABLE web.orders ALTER COLUMN id TYPE bigint => safe prod.web.orders widened
      ALTER TABLE empty ADD COLUMN a int => refused table_unknown
      CREATE TABLE orders (x int) => refused prod.sales.orders table_name_taken
      CREATE TABLE IF NOT EXISTS orders (x int) => safe prod.sales.orders table_kept
      CREATE TABLE fresh (x int) USING iceberg LOCATION 's3://lake/fresh' => safe prod.sales.fresh table_created
      ALTER TABLE sales.fresh ADD COLUMN x int => refused prod.sales.fresh name_taken
      ALTER TABLE orders RENAME TO fresh => refused prod.sales.orders table_name_taken
      ALTER TABLE orders RENAME TO web.old => breaking prod.sales.orders table_renamed
      ALTER TABLE orders ADD COLUMN b int => refused table_moved
      ALTER TABLE web.old ADD COLUMN a int => refused prod.sales.orders name_taken
      DROP TABLE fresh => safe prod.sales.fresh own_table
      INSERT INTO fresh VALUES (1) => refused table_gone
      DROP TABLE IF EXISTS fresh => safe table_absent
      CREATE TABLE orders (y int) => safe prod.sales.orders table_created
      ALTER TABLE orders ADD COLUMN a int => safe prod.sales.orders added`));

  test("with Spark's reading of names and definitions", () =>
    expectOutline(`
      USE NAMESPACE prod.sales => refused catalog_misread
      ALTER TABLE orders RENAME TO prod.sales.old => refused prod.sales.orders catalog_misread
      ALTER TABLE orders RENAME TO sales.orders => safe prod.sales.orders no_change
      ALTER TABLE orders ALTER COLUMN id COMMENT NULL => refused prod.sales.orders engine_cannot
      CREATE TABLE IF NOT EXISTS orders (x int, X int) => refused prod.sales.orders name_case_clash
      CREATE TABLE IF NOT EXISTS orders (x int) PARTITIONED BY (days(x)) => safe prod.sales.orders table_kept
      CREATE TABLE fresh (x int) TBLPROPERTIES ('gc.enabled' = 'false') => safe prod.sales.fresh table_created
      REPLACE TABLE fresh (y int) TBLPROPERTIES ('format-version' = '1') => refused prod.sales.fresh format_downgrade
      REPLACE TABLE fresh (y int) => safe prod.sales.fresh own_table
      DROP TABLE fresh PURGE => refused prod.sales.fresh purge_disabled
      ALTER TABLE fresh DROP TAG old => unjudged prod.sales.fresh rests_on_replaced
      ALTER TABLE fresh RENAME TO nowhere.fresh => unjudged prod.sales.fresh destination_unseen`));

  test("and a refused statement has no effect at all", async () => {
    const { statements, tables } = await review(
      "ALTER TABLE payments ADD COLUMNS (a int, fee int); ALTER TABLE payments ADD COLUMN a date",
    );
    expect(statements.map(({ findings }) => findings.map(({ code }) => code))).toEqual([
      ["name_taken"],
      ["added"],
    ]);
    expect(tables[0].fields.at(-1)).toMatchObject({ id: 7, name: "a", type: "date" });
  });

  test("in Trino and in Flink", async () => {
    await expectOutline(
      `USE prod.sales => safe namespace_used
      ALTER TABLE IF EXISTS gone ADD COLUMN a varchar => safe table_absent
      ALTER TABLE "Orders" ALTER COLUMN note SET DATA TYPE bigint => refused prod.sales.orders type_incompatible
      ALTER TABLE orders EXECUTE optimize => unjudged prod.sales.orders statement_unjudged
      DROP TABLE web.orders => breaking prod.web.orders table_purged`,
      { sqlDialect: "trino" },
    );
    await expectOutline(
      `USE CATALOG prod => safe namespace_used
      USE web => safe namespace_used
      ALTER TABLE orders MODIFY id BIGINT => safe prod.web.orders widened
      CREATE TABLE k (a INT) WITH ('connector' = 'kafka') => unjudged prod.web.k table_unjudged
      INSERT INTO orders SELECT a FROM k => unjudged prod.web.orders rows_unjudged`,
      { sqlDialect: "flink" },
    );
  });
});

describe("a name", () => {
  test("never passes to another table", async () => {
    const both = await warehouses({
      prod: SALES,
      dev: "CREATE TABLE sales.orders (id int); CREATE TABLE sales.only (id int)",
    });
    await both.workspace.seedDemoTables();
    await expectOutline(
      `ALTER TABLE sales.orders ADD COLUMN a int => refused table_ambiguous
      ALTER TABLE prod.sales.only ADD COLUMN a int => refused table_unknown
      ALTER TABLE nowhere.payments ADD COLUMN a int => refused table_unknown
      ALTER TABLE lake.demo.user_events ADD COLUMN a int => refused table_unknown
      ALTER TABLE lake.sales.payments ADD COLUMN a int => safe prod.sales.payments added
      ALTER TABLE dev.sales.only RENAME TO prod.sales.only => refused dev.sales.only rename_across_catalogs
      DROP TABLE prod.sales.orders => breaking prod.sales.orders table_dropped
      ALTER TABLE sales.orders ADD COLUMN a int => refused table_ambiguous
      USE prod.typo => unjudged namespace_unseen
      ALTER TABLE payments ADD COLUMN b int => refused table_unknown
      USE dev => safe namespace_used
      ALTER TABLE sales.orders ADD COLUMN a int => safe dev.sales.orders added`,
      {},
      both.outline,
    );
  });

  test("with a catalog that is not open is noted once", async () => {
    const found = findingsOf(
      await review(
        "USE lake.sales; COMMENT ON TABLE orders IS 'a'; COMMENT ON TABLE orders IS 'b'",
      ),
    );
    expect(
      found.filter(({ code }) => code === "qualifier_assumed").map(({ params }) => params),
    ).toEqual([{ written: "lake.sales.orders", table: "prod.sales.orders" }]);
  });
});

test("what cannot be judged never passes as safe, and bad syntax refuses only its statement", () =>
  expectOutline(`
    UPDATE payments p SET p.fee = CASE WHEN id > 1 THEN 'a;b' END, attempts = 0 WHERE id IN (1, 2) => unjudged prod.sales.payments rows_unjudged
    DELETE FROM payments WHERE id = 1 => unjudged prod.sales.payments rows_unjudged
    TRUNCATE TABLE payments => unjudged prod.sales.payments rows_unjudged
    WITH c AS (SELECT 1) INSERT INTO payments SELECT * FROM c => unjudged prod.sales.payments rows_unjudged
    INSERT INTO sales.orders VALUES (1 + 1, upper('a')) => unjudged prod.sales.orders rows_unjudged
    INSERT INTO web.orders VALUES (1) => safe prod.web.orders inserted
    INSERT INTO web.orders VALUES (1, 2) => refused prod.web.orders value_count
    UPDATE nothing SET a = 1 => refused table_unknown
    UPDATE payments fee = 1 => refused sql_syntax
    CREATE OR REPLACE VIEW v AS SELECT 1 => unjudged statement_unjudged
    CREATE TABEL t (a int) => refused sql_syntax
    DROP TABLE => refused sql_incomplete
    ALTER TABLE payments ADD COLUM x int => refused sql_syntax
    SELECT count(*) FROM payments GROUP BY 1 => unjudged statement_unjudged
    SELECT nope FROM payments => unjudged statement_unjudged
    SET spark.sql.ansi.enabled = false => unjudged statement_unjudged
    CALL prod.system.rewrite_data_files('sales.payments') => unjudged prod.sales.payments statement_unjudged
    CREATE TABLE web.copy AS SELECT * FROM payments => unjudged prod.web.copy table_unjudged
    ALTER TABLE copy DROP COLUMN fee => unjudged prod.web.copy columns_unknown
    ALTER TABLE empty CREATE TAG a => refused prod.web.empty ref_needs_snapshot
    INSERT INTO empty SELECT 1, 'a' => unjudged prod.web.empty rows_unjudged
    ALTER TABLE empty CREATE TAG a => unjudged prod.web.empty rests_on_unjudged
    ALTER TABLE empty REPLACE COLUMNS (z int) => unjudged prod.web.empty statement_unjudged
    ALTER TABLE empty DROP COLUMN z => unjudged prod.web.empty columns_unknown
    ALTER TABLE payments ADD COLUMN IF NOT EXISTS x int => refused prod.sales.payments engine_cannot
    ALTER TABLE payments ADD COLUMN x int => safe prod.sales.payments added`));

describe("a script", () => {
  const clean =
    "-- Fees\nUSE sales;\n\n  ALTER TABLE payments\n  DROP COLUMN fee; ALTER TABLE orders ADD (;\nDROP TABLE orders;";
  const places = async (sql) =>
    (await review(sql)).statements.map(
      ({ line, column, endLine, verdict, findings: [{ at, message }] }) => [
        `${line}:${column}-${endLine} ${verdict}`,
        ...(at
          ? [`${at.line}:${at.column}`, sql.slice(at.span.start, at.span.end), message.slice(0, 18)]
          : []),
      ],
    );

  test.each([
    ["as it is", clean],
    ["with a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["in lower case, with no last semicolon", clean.toLowerCase().slice(0, -1)],
    ["with empty statements", `${clean};;\n\n-- done`],
  ])("has the same places %s", async (_, sql) => {
    expect(await places(sql)).toEqual([
      ["2:1-2 safe"],
      ["4:3-5 breaking"],
      ["5:20-5 refused", "5:43", "(", "Line 5, column 43:"],
      ["6:1-6 breaking"],
    ]);
  });

  test.each([
    "/* DROP TABLE web.orders;",
    "COMMENT ON TABLE payments IS 'a; DROP TABLE web.orders",
  ])("that ends inside %s is refused there", async (rest) => {
    expect(await outline(`USE sales;\n${rest}`)).toEqual([
      "safe namespace_used",
      "refused sql_unclosed",
    ]);
  });

  test("past the limit is refused whole", async () => {
    expect(await codeOf(() => review("USE a;".repeat(20_001)))).toBe("script_too_long");
  });

  test("of several files goes on from one to the next, and says where", async () => {
    const { statements } = await workspace.review([
      { file: "V2.sql", sql: "USE web;\nDROP TABLE orders" },
      { file: "V10.sql", sql: "ALTER TABLE orders ADD COLUMN a int" },
    ]);
    expect(statements[2]).toMatchObject({ file: "V10.sql", line: 1, verdict: "refused" });
    expect(statements[2].findings[0].message).toContain("line 2 of V2.sql drops it");
  });

  test("folder runs in the order of its versions", () => {
    const order = [
      "V1__a.sql",
      "b/V1.2__a.sql",
      "V1.10__a.sql",
      "v2__b.sql",
      "a/V10__a.sql",
      "R__views.sql",
    ];
    expect(inScriptOrder(order.toReversed(), String)).toEqual(order);
    expect(inScriptOrder(["10_b.sql", "9_a.sql"], String)).toEqual(["9_a.sql", "10_b.sql"]);
    expect(["U1__a.sql", "1_a.down.sql", "Users.sql"].map(isUndoScript)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe("a placeholder", () => {
  const dollar = (name) => `\${${name}}`;

  test("takes its value from the caller or from SET, and one without is named", async () => {
    const sql = `-- ${dollar("note")}
      ALTER TABLE ${dollar("env")}.{{ db }}.orders ADD COLUMN a int COMMENT '{{ text }} ${dollar("env")}';
      SET hivevar:t = payments; ALTER TABLE ${dollar("t")} ADD COLUMN a int;
      ALTER TABLE ${dollar("constructor")}.orders ADD COLUMN b int`;
    const { statements, variables, tables } = await review(sql, {
      variables: { env: "prod", db: "web" },
    });
    expect(statements.map(({ verdict }) => verdict)).toEqual(["safe", "safe", "safe", "refused"]);
    expect(tables[0].fields.at(-1).doc).toBe("{{ text }} prod");
    expect(variables).toEqual(["env", "db", "constructor"]);
    expect(statements[3].findings[0]).toMatchObject({
      code: "variable_missing",
      params: { name: "constructor" },
    });
  });

  test("leaves places as they are written, and cannot add a statement", async () => {
    const sql = `ALTER TABLE ${dollar("t")} NOPE`;
    const [{ at }] = findingsOf(await review(sql, { variables: { t: "prod.sales.payments" } }));
    expect(sql.slice(at.span.start, at.span.end)).toBe("NOPE");
    for (const t of ["payments; DROP TABLE x", "payments --", "'"])
      expect(await outline(sql, { variables: { t } })).toEqual(["refused variable_splits"]);
  });
});

test("a comment accepts the findings of its own statement, but no refusal", async () => {
  const { statements, summary } = await review(`
    -- BERGSCOPE-IGNORE Renamed, typo: agreed with finance
    -- another comment
    ALTER TABLE payments RENAME COLUMN fee TO cost;
    ALTER TABLE payments RENAME COLUMN id TO key;
    ALTER TABLE payments DROP COLUMN s; -- bergscope-ignore dropped
    ALTER TABLE payments DROP COLUMN attempts;
    /* bergscope-ignore table_unknown */ DROP TABLE nothing`);
  expect(
    statements.map(({ findings }) =>
      findings.map(({ code, ignored }) => (ignored ? `(${code})` : code)),
    ),
  ).toEqual([
    ["(renamed)", "ignore_unused"],
    ["renamed"],
    ["(dropped)"],
    ["dropped"],
    ["table_unknown", "ignore_refusal"],
  ]);
  expect(summary).toEqual({
    refused: 1,
    losesData: 2,
    breaking: 2,
    safe: 0,
    unjudged: 0,
    ignored: 2,
  });
});

test("what Spark would refuse and Trino would not suggests Trino", async () => {
  const sql = "ALTER TABLE payments ALTER COLUMN attempts SET DATA TYPE bigint";
  expect(findingsOf(await review(sql))).toMatchObject([
    { code: "engine_cannot", params: { suggestedDialect: "trino" } },
  ]);
});
