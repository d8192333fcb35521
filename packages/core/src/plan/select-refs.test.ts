import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";

test("a query reads a branch or tag that is named after its table, as in Spark", async () => {
  const table = await tableFrom(`CREATE TABLE t (a int); INSERT INTO t VALUES (1);
    ALTER TABLE t CREATE TAG \`7\`; ALTER TABLE t CREATE BRANCH audit;
    INSERT INTO t.branch_audit VALUES (2); INSERT INTO t VALUES (3)`);
  async function read(from) {
    const [{ rows, unreadable }] = (await table.preview(`SELECT a FROM ${from}`)).results;
    return unreadable[0]?.code ?? rows.map(({ values }) => values[0]).sort();
  }
  expect(await read("t")).toEqual([1, 3]);
  expect(await read("t.branch_audit")).toEqual([1, 2]);
  expect(await read("t.tag_7")).toEqual([1]);
  expect(await read("t.branch_none")).toBe("ref_not_found");
  expect(await read("other.branch_audit")).toBe("other_table");
});

test("a table's own name may start like a branch's", async () => {
  const table = await tableFrom("CREATE TABLE db.tag_x (a int); INSERT INTO tag_x VALUES (1)");
  const [{ rows }] = (await table.preview("SELECT a FROM db.tag_x")).results;
  expect(rows).toMatchObject([{ values: [1] }]);
});
