import { describe, expect, test } from "vitest";
import { toUtf8 } from "../schema/bytes.ts";
import { MemoryStorage } from "../storage/memory.ts";
import { readFiles } from "./files.ts";
import { indexReaders } from "./reader-index.ts";
import { viewReader } from "./views.ts";

const ORDERS = { catalog: "prod", namespace: ["sales"], name: "orders" };
const OPEN = [
  ["prod", "sales"],
  ["prod", "web"],
  ["dev", "sales"],
];

async function indexOf(files) {
  const storage = new MemoryStorage();
  for (const [name, text] of Object.entries(files))
    await storage.create(`sql/${name}`, toUtf8(text));
  const { readers, problems } = await readFiles(storage, ["sql"]);
  return indexReaders(readers, OPEN, problems);
}

const linesIn = async (sql, path = ["fee"]) =>
  (await indexOf({ "q.sql": sql })).mentionsOf(ORDERS, path).map(({ line }) => line);

describe("in a file", () => {
  test.each([
    "SELECT fee FROM orders",
    "select o.FEE from Sales.ORDERS o",
    "SELECT `fee` FROM `prod`.`sales`.`orders`",
    'SELECT "fee" FROM "sales" . "orders"',
    "SELECT fee FROM spark_catalog.sales.orders",
    "SELECT fee FROM sales.orders.branch_audit",
    "SELECT 1 FROM a JOIN b ON a.x = b.x, orders WHERE fee > 0",
    "SELECT fee FROM (SELECT 1, 2 FROM a) x, orders",
    "SELECT fee FROM (orders JOIN b USING (id))",
    "SELECT fee FROM a LEFT JOIN /* big */ orders USING (id)",
    "WITH orders AS (SELECT * FROM orders) SELECT fee FROM orders",
    "SELECT fee FROM (WITH orders AS (SELECT 1) SELECT 1) x JOIN orders",
    "INSERT INTO orders (id, fee) VALUES (1, 2)",
    "INSERT OVERWRITE TABLE orders PARTITION (fee) SELECT 1",
    "SELECT trim(BOTH 'x' FROM fee) FROM orders",
    "SELECT 1 FROM orders SORT BY id, fee",
    "SELECT 1 FROM orders JOIN a ON a.x = ARRAY[1, fee]",
    "SELECT 1 FROM a WHERE x IN (SELECT fee FROM orders)",
    "UPDATE orders SET fee = 0",
    "MERGE INTO a USING orders o ON a.id = o.id WHEN MATCHED THEN UPDATE SET x = o.fee",
    "USE sales; SELECT fee FROM orders",
    "USE prod; SELECT fee FROM orders",
    "USE web; SELECT fee FROM sales.orders",
    `SELECT fee FROM \${env}.sales.orders`,
    `SELECT fee FROM sales_\${env}.orders`,
    "SELECT fee FROM {{ var('db') }}.orders",
    "SELECT fee FROM {{ source('sales', 'orders') }}",
    "SELECT fee FROM {{ source('erp', 'orders') }}",
    `SELECT fee FROM {{ ref("shop", "orders", v='2') }}`,
    "{% set o = ref('orders') %} SELECT {% if x %} fee {% endif %} FROM {{ o }}",
    "SELECT 'it\\'s', fee FROM orders",
    "SELECT a LIKE 'x' ESCAPE '\\', fee, b LIKE 'y' ESCAPE '\\' FROM orders",
    "/* s3://lake/* */ SELECT fee FROM orders",
    "SELECT a LIKE '{%', fee, b LIKE '%}' FROM orders",
  ])("a mention: %s", async (sql) => expect(await linesIn(sql)).toEqual([1]));

  test.each([
    "SELECT * FROM orders",
    "SELECT id FROM orders -- fee",
    "SELECT id /* fee */, 'fee' FROM orders {# fee #}",
    "SELECT fee FROM a -- JOIN orders, {{ ref('orders') }}",
    "SELECT fee_new, coffee FROM orders",
    "SELECT fee FROM orders_old",
    "SELECT fee FROM web.orders",
    "SELECT fee FROM prod.web.orders",
    "SELECT fee FROM dev.sales.orders",
    "SELECT fee FROM prod.orders",
    "SELECT fee FROM sales.orders.files",
    "SELECT fee FROM a; SELECT id FROM orders",
    "SELECT fee, orders FROM a ORDER BY fee, orders",
    "SELECT fee FROM a JOIN b USING (orders)",
    "SELECT fee FROM a WHERE x IS DISTINCT FROM orders",
    "SELECT fee(1), 2 AS fee FROM orders",
    "WITH a AS (SELECT 1), orders (x) AS (SELECT * FROM web.orders) SELECT fee FROM orders",
    "{% macro a() %} fee {% endmacro %} {% macro b() %} FROM orders {% endmacro %}",
    "USE web; SELECT fee FROM orders",
    "USE CATALOG dev; SELECT fee FROM sales.orders",
    "USE dev.web; SELECT fee FROM sales.orders",
    "SELECT fee FROM {{ source('web', 'orders') }}",
    `SELECT fee FROM orders_\${year}`,
  ])("no mention: %s", async (sql) => expect(await linesIn(sql)).toEqual([]));

  test("the line is the first in a statement about the table, however lines end", async () => {
    const lines = [
      "SELECT fee FROM a;",
      "{# a",
      "b #} SELECT 'x",
      "y',",
      "fee,",
      "fee FROM orders",
    ];
    for (const end of ["\n", "\r\n", "\r"]) {
      expect(await linesIn(`\uFEFF${lines.join(end)}`)).toEqual([5]);
      expect(await linesIn(lines.join(end), [])).toEqual([6]);
    }
  });

  test("a nested field needs its own name and its column's", async () => {
    const path = ["items", "element", "price"];
    expect(await linesIn("SELECT items[0]\n.price FROM orders", path)).toEqual([2]);
    expect(await linesIn("SELECT price FROM orders", path)).toEqual([]);
    expect(await linesIn("SELECT items FROM orders", path)).toEqual([]);
  });

  test("a word of SQL's own is not the column of that name", async () => {
    const sql = "SELECT DATE '2025-01-01' FROM orders ORDER BY id,\n date, `order`";
    for (const name of ["date", "order"]) expect(await linesIn(sql, [name])).toEqual([2]);
  });

  test("names may hold spaces, quotes and Chinese", async () => {
    const sql = 'SELECT `unit price`, "a""b", 金额 FROM orders';
    for (const name of ["Unit Price", 'a"b', "金额"])
      expect(await linesIn(sql, [name])).toEqual([1]);
    expect(await linesIn(sql, ["price"])).toEqual([]);
  });

  test("a quote that is never closed is a problem", async () => {
    const { searched } = await indexOf({ "q.sql": "SELECT 'a, fee FROM orders" });
    expect(searched.problems).toMatchObject([
      { code: "reader_unclosed", params: { reader: "sql/q.sql" } },
    ]);
  });

  test("each of 5,000 files is found by its table", async () => {
    const files = Array.from({ length: 5000 }, (_, n) => [
      `${n}.sql`,
      `SELECT id, fee FROM sales.${n % 1000 ? `t${n}` : "orders"}`,
    ]);
    const index = await indexOf(Object.fromEntries(files));
    expect(index.searched.sqlFiles).toBe(5000);
    expect(index.mentionsOf(ORDERS, ["fee"])).toHaveLength(5);
  });
});

test.each([
  ["SELECT fee FROM orders", "spark", undefined, "sales", true],
  ["SELECT fee FROM orders", "spark", undefined, "web", false],
  ["SELECT fee FROM sales.orders", "spark", "dev", "web", false],
  ["SELECT fee FROM sales.orders", "spark", "the_engines_own_name", "web", true],
  ["SELECT fee FROM prod.sales.orders", "spark", "dev", "web", true],
  ['SELECT "fee" FROM orders', "trino", undefined, "sales", true],
  ['SELECT "fee" FROM orders', "spark", undefined, "sales", false],
])("a view, %s in %s under %s.%s: %s", (sql, dialect, defaultCatalog, namespace, isMention) => {
  const view = viewReader(
    { catalog: "prod", namespace: ["finance"], name: "v" },
    { uuid: "", queries: [{ sql, dialect }], defaultCatalog, defaultNamespace: [namespace] },
  );
  expect(indexReaders([view], OPEN, []).mentionsOf(ORDERS, ["fee"]).length > 0).toBe(isMention);
});
