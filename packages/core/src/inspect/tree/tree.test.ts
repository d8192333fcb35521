import { expect, test, vi } from "vitest";
import { lastInsertAsDeletes } from "../../../test/equality-deletes.ts";
import { rewriteManifests } from "../../../test/rewrite-manifest.ts";
import { onlyTableIn, tableFrom } from "../../../test/support.ts";
import { inspectNode } from "./inspect.ts";
import { searchFiles } from "./search.ts";
import { listGroup, readTree } from "./tree.ts";

const manifestsOf = (tree) => tree.groups.flatMap((group) => group.manifests);

/** A manifest for each insert, half of them under each of two schemas, opened with an empty cache. */
async function withManifests(count) {
  const inserts = (values) => `INSERT INTO t VALUES ${values};`.repeat(count / 2);
  const { storage } = await tableFrom(
    `CREATE TABLE t (a int) TBLPROPERTIES ('commit.manifest-merge.enabled' = 'false');
    ${inserts("(1)")} ALTER TABLE t ADD COLUMN b int; ${inserts("(1, 2)")}`,
  );
  return { storage, table: await (await onlyTableIn(storage)).open() };
}

async function firstTree({ storage, table }) {
  const spies = [vi.spyOn(storage, "read"), vi.spyOn(storage, "stat")];
  const tree = await readTree(table, {});
  const [read, asked] = spies.map(({ mock }) => mock.calls.map(([path]) => path));
  const manifests = new Set(read.filter((path) => /-m\d+\.avro$/.test(path))).size;
  return { tree, cost: { manifests, reads: read.length, stats: asked.length } };
}

test("the first tree costs the same for 210 manifests as for 20", {
  timeout: 120_000,
}, async () => {
  const large = await withManifests(210);
  const { table } = large;
  const { tree, cost } = await firstTree(large);
  expect(cost).toEqual((await firstTree(await withManifests(20))).cost);
  expect(cost.manifests).toBe(7);
  expect(tree.groups.map(({ key, count, manifests }) => [key, count, manifests.length])).toEqual([
    ["added", 1, 1],
    ["schema-1", 104, 3],
    ["schema-0", 105, 3],
  ]);

  // The rest is a page or a search away, and a search says where it stopped.
  const oldest = (await listGroup(table, { group: "schema-0" })).manifests.at(-1);
  const [file] = (await inspectNode(table, { path: oldest.path })).node.listed.first;
  const first = await searchFiles(table, { text: file.path });
  expect(first).toMatchObject({ matches: [], searched: 200, manifests: 210 });
  expect(await searchFiles(table, { text: file.path, cursor: first.next })).toMatchObject({
    matches: [{ path: file.path, manifest: oldest.path }],
    searched: 210,
    next: null,
  });
  await expect(inspectNode(table, { path: file.path })).rejects.toMatchObject({
    problem: { code: "file_not_reached" },
  });
  expect(await inspectNode(table, { path: file.path, manifest: oldest.path })).toMatchObject({
    manifest: { group: "schema-0" },
  });
});

test("a file of an unknown format shows its metadata, and says that its rows cannot be previewed", async () => {
  const made = await tableFrom(
    "CREATE TABLE t (a int); INSERT INTO t VALUES (3), (8); ALTER TABLE t ADD COLUMN b int",
  );
  let path = "";
  const rewritten = await rewriteManifests(made, ([manifest]) => {
    const [{ f2: file }] = manifest.records;
    [path, file.f101] = [file.f100, "LANCE"];
    return [manifest];
  });
  expect(await inspectNode(await rewritten.open(), { path })).toMatchObject({
    node: { format: "lance", problem: null },
    notPreviewable: { code: "format_not_previewable" },
    rowsAt: null,
    columns: [
      { id: 1, lower: { value: 3 }, upper: { value: 8 } },
      // Without the footer, missing statistics do not say that the column is absent.
      { id: 2, origin: null, lower: null },
    ],
  });
});

test("an equality delete applies to older data files only", async () => {
  const made = await tableFrom(
    "CREATE TABLE t (a int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (1)",
  );
  const deleted = await lastInsertAsDeletes(made, [1]);
  await deleted.commit("INSERT INTO t VALUES (1)");
  const table = await deleted.open();
  const files = manifestsOf(await readTree(table, {})).map(({ listed }) => listed.first[0]);
  const [newer, keys, older] = await Promise.all(
    files.map(({ path }) => inspectNode(table, { path })),
  );
  expect(keys).toMatchObject({ node: { content: "equality-deletes" }, equalityIds: [1] });
  expect([newer.deletes.first, older.deletes.first]).toEqual([[], [keys.node]]);
});
