import { expect, test } from "vitest";
import { openApi } from "./support.ts";

/** Each of the edits is a commit. */
async function historyOf(columns, ...edits) {
  const api = await openApi();
  const table = await api.create(`CREATE TABLE t (${columns})`);
  for (const edit of edits) expect((await table.commit(edit)).status).toBeLessThan(300);
  const post = async (route, between) =>
    (await api.post(`${table.path}/${route}`, { between })).body;
  return {
    stages: (await api.get(`${table.path}/history`)).body.stages,
    compare: async (between) => (await post("hive", between)).hive,
    async rewrites(between) {
      const { all, byName, writtenUnder } = await post("hive/rewrites", between);
      return { all: all.files, byName: byName.files, writtenUnder };
    },
  };
}

test("the rewrite count covers the files written up to the later schema, and none after", async () => {
  const { rewrites } = await historyOf(
    "k int",
    "INSERT INTO t VALUES (1)",
    "ALTER TABLE t ADD COLUMN a string",
    "INSERT INTO t VALUES (2, 'x'); INSERT INTO t VALUES (3, 'y')",
    "ALTER TABLE t RENAME COLUMN a TO b",
    "INSERT INTO t VALUES (4, 'z')",
    "ALTER TABLE t RENAME COLUMN k TO id",
    "INSERT INTO t VALUES (5, 'z')",
    "ALTER TABLE t ADD COLUMN n int",
  );
  expect(await rewrites({ from: 0, to: 2 })).toEqual({ all: 4, byName: 2, writtenUnder: 2 });
  expect(await rewrites({ from: 0, to: 4 })).toEqual({ all: 5, byName: 4, writtenUnder: 3 });
  expect(await rewrites({ from: 2, to: 1 })).toEqual({ all: 4, byName: 1, writtenUnder: 2 });
});

test("steps that the metastore accepts one by one are not refused as one", async () => {
  const { compare } = await historyOf(
    "k int, a string",
    "ALTER TABLE t DROP COLUMN a",
    "ALTER TABLE t ADD COLUMN n int",
  );
  expect(await compare({ from: 0, to: 2 })).toMatchObject({
    refusal: null,
    schemaIds: [0, 1, 2],
    refusedStep: null,
  });
  expect(await compare({ from: 2, to: 0 })).toMatchObject({ refusal: null, schemaIds: [2, 1, 0] });
});

test("a refused step is found and named, though a later one hides it", async () => {
  const { compare } = await historyOf(
    "a string, b string",
    "ALTER TABLE t RENAME COLUMN b TO c",
    "ALTER TABLE t ADD COLUMN n int FIRST",
    "ALTER TABLE t ALTER n AFTER c",
  );
  expect(await compare({ from: 0, to: 3 })).toMatchObject({
    refusal: { code: "hive_refuses", params: { column: "n", from: "string", to: "int" } },
    refusedStep: 2,
  });
});

test("a schema that came back is followed by time, not by id", async () => {
  const { compare, rewrites, stages } = await historyOf(
    "k int",
    "INSERT INTO t VALUES (1)",
    "ALTER TABLE t RENAME COLUMN k TO id",
    "INSERT INTO t VALUES (2)",
    [{ op: "restore", schemaId: 0 }],
    "INSERT INTO t VALUES (3)",
    "ALTER TABLE t ADD COLUMN n int",
  );
  const [first, , again] = stages.map(({ latestMs }) => latestMs);
  const idsOf = async (between) => (await compare(between)).schemaIds;
  expect(await idsOf({ from: 0, to: 2 })).toEqual([0, 2]);
  expect(await idsOf({ from: 0, fromMs: first, to: 2 })).toEqual([0, 1, 0, 2]);
  expect(await idsOf({ from: 0, fromMs: first, to: 0, toMs: again })).toEqual([0, 1, 0]);
  expect((await compare({ from: 0, to: 1 })).files).toHaveLength(1);
  expect(await rewrites({ from: 0, to: 1 })).toMatchObject({ all: 2, byName: 1 });
  expect(await rewrites({ from: 1, to: 0 })).toMatchObject({ all: 3, byName: 1 });
});
