import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FIXTURES, openApi } from "./support.ts";
import { filesOf, manifestsOf, openTree, treeClient } from "./tree-client.ts";

const NOTHING = { metadataFiles: 0, manifestLists: 0, manifests: 0, dataFiles: 0, deleteFiles: 0 };

/** v2 appends, v3 to v6 change the schema, and v7 appends. */
async function evolved() {
  const api = await openApi();
  const table = await api.create(`
    CREATE TABLE t (n INT, kind STRING, note STRING) PARTITIONED BY (kind);
    INSERT INTO t VALUES (-7, 'a', 'x'), (12, 'a', NULL);
    ALTER TABLE t ALTER COLUMN n TYPE BIGINT;
    ALTER TABLE t RENAME COLUMN n TO amount;
    ALTER TABLE t DROP COLUMN note;
    ALTER TABLE t ADD COLUMN note STRING;
    INSERT INTO t VALUES (9007199254740993, 'b', 'y'), (1, 'c', 'z');`);
  const { folder } = await table.detail();
  const metadataFile = (number) => `${folder}/metadata/v${number}.metadata.json`;
  return { api, table, folder, metadataFile, ...treeClient(api, table) };
}

const onDisk = ({ path }) => path.replace(/^file:(\/\/)?/, "");

describe("a commit's tree", () => {
  test("an append adds a list, a manifest and its files, and reuses the rest", async () => {
    const tree = await (await evolved()).tree();
    expect(tree).toMatchObject({
      added: { ...NOTHING, metadataFiles: 1, manifestLists: 1, manifests: 1, dataFiles: 2 },
      reused: { ...NOTHING, manifests: 1, dataFiles: 1 },
      removed: NOTHING,
    });
    expect(manifestsOf(tree).map(({ state, schemaId }) => [state, schemaId])).toEqual([
      ["added", 4],
      ["reused", 0],
    ]);
    expect(tree.earlier.map(({ list }) => list.snapshotId)).toEqual([
      tree.baseSnapshotId,
      tree.baseSnapshotId,
    ]);
  });

  test("a schema change adds one file", async () => {
    const tree = await (await evolved()).tree({ version: "v4.metadata.json" });
    expect(tree.added).toEqual({ ...NOTHING, metadataFiles: 1 });
    expect(tree.metadata.differences).toMatchObject([{ kind: "renamed", fieldId: 1 }]);
    const states = [tree.list, ...manifestsOf(tree), ...filesOf(tree)].map(({ state }) => state);
    expect(states).toEqual(["reused", "reused", "reused"]);
  });

  test("a rollback adds one file and leaves files behind", async () => {
    const { table, tree } = await evolved();
    const { baseSnapshotId } = await tree();
    await table.commit([{ op: "rollback", snapshotId: baseSnapshotId }]);
    expect(await tree()).toMatchObject({
      added: { ...NOTHING, metadataFiles: 1 },
      removed: { ...NOTHING, manifests: 1, dataFiles: 2 },
    });
  });

  test("a snapshot leads to the version that committed it, or else to one that retains it", async () => {
    const { tree, metadataFile } = await evolved();
    const snapshot = (await tree()).baseSnapshotId;
    expect(await tree({ snapshot })).toEqual(await tree({ version: "v2.metadata.json" }));
    for (const number of [1, 2, 3]) rmSync(metadataFile(number));
    const orphan = await tree({ snapshot });
    expect(orphan).toMatchObject({ isCommit: false, added: { metadataFiles: 0, dataFiles: 1 } });
    expect(await tree({ version: "v2.metadata.json" })).toMatchObject({
      metadata: { expired: true, problem: null },
      list: { snapshotId: snapshot, state: "added" },
    });
  });

  test("an old version shows its expired snapshot for as long as the files are there", async () => {
    const { tree, inspect, metadataFile, folder } = await evolved();
    const moment = { version: "v2.metadata.json" };
    const old = await tree(moment);
    const text = readFileSync(metadataFile(7), "utf8");
    writeFileSync(metadataFile(7), text.replaceAll(old.list.snapshotId, "1"));
    expect(await tree(moment)).toEqual(old);
    expect(await inspect(filesOf(old)[0], moment)).toMatchObject({ rowsAt: null, schemaId: 0 });

    rmSync(onDisk(old.list));
    const again = await (await openTree(folder)).tree(moment);
    expect(again).toMatchObject({
      list: { expired: true, problem: null },
      added: { dataFiles: null },
    });
  });

  test("a version beyond the current log is reached through older logs", async () => {
    const api = await openApi();
    const adds = ["b", "c", "d", "e"].map((name) => `ALTER TABLE t ADD COLUMN ${name} INT;`);
    const table = await api.create(
      `CREATE TABLE t (a INT) TBLPROPERTIES ('write.metadata.previous-versions-max' = '1'); ${adds.join("")}`,
    );
    const tree = await treeClient(api, table).tree({ version: "v2.metadata.json" });
    expect(tree).toMatchObject({
      metadata: { schemaId: 1 },
      list: null,
      earlier: [{ metadata: { schemaId: 0 } }],
    });
  });
});

test("a format v1 snapshot that names its manifests itself has its files counted", async () => {
  const api = await openApi();
  const table = await api.create(
    "CREATE TABLE t (a INT) TBLPROPERTIES ('format-version' = '1'); INSERT INTO t VALUES (1)",
  );
  const listed = await treeClient(api, table).tree();
  const [manifests, file] = [manifestsOf(listed).map(({ path }) => path), listed.metadata.path];
  const inline = `"manifests": ${JSON.stringify(manifests)}`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/"manifest-list": ?"[^"]+"/, inline));
  expect(await treeClient(api, table).tree()).toMatchObject({
    list: { inline: true },
    added: { ...NOTHING, metadataFiles: 1, manifests: 1, dataFiles: 1 },
    reused: NOTHING,
  });
});

describe("the inspector", () => {
  test("decodes an old file's bounds by their own type, under today's names", async () => {
    const { tree, inspect } = await evolved();
    const file = await inspect({ path: filesOf(await tree()).at(-1).path });
    expect(file).toMatchObject({ schemaId: 0, partition: [{ name: "kind", value: "a" }] });
    expect(file.columns).toMatchObject([
      {
        id: 1,
        path: ["amount"],
        storedPath: ["n"],
        origin: "widened",
        lower: { type: "int", value: -7 },
        upper: { type: "int", value: 12 },
      },
      { id: 2, origin: "stored" },
      { id: 4, path: ["note"], origin: "absent", lower: null, nulls: null },
      { id: 3, path: ["note"], status: "dropped", lower: { value: "x" }, nulls: 1 },
    ]);
  });

  test("keeps 64-bit numbers exact", async () => {
    const { tree, inspect } = await evolved();
    const current = await tree();
    const [file] = filesOf(current);
    expect((await inspect(file)).columns[0].upper).toEqual({
      type: "long",
      value: "9007199254740993",
    });
    for (const node of [current.metadata, current.list]) {
      expect((await inspect(node)).raw.text).toContain(`id": ${current.list.snapshotId},`);
    }
  });

  test("tells which deletion vector applies to which file", async () => {
    const { tree, inspect } = await openTree(`${FIXTURES}/v3_deletion_vectors`);
    const vectors = filesOf(await tree()).filter(({ format }) => format === "puffin");
    expect(vectors.map(({ state }) => state)).toEqual(["added", "added", "removed"]);
    for (const vector of vectors.slice(0, 2)) {
      const { referencedFile } = await inspect(vector);
      expect((await inspect({ path: referencedFile })).deletes).toEqual({
        first: [vector],
        count: 1,
        problem: null,
      });
    }
  });

  test("serves only files that the table's metadata names", async () => {
    const { ask, folder, metadataFile } = await evolved();
    const stray = `${folder}/metadata/v0.metadata.json`;
    writeFileSync(stray, readFileSync(metadataFile(1)));
    const replies = [
      await ask("/node", { path: stray }),
      await ask("/node", { path: `${folder}/metadata/version-hint.text` }),
      await ask("/node", { path: "a.parquet", manifest: stray }),
      await ask("/files", { manifest: stray }),
      await ask("", { version: "v0.metadata.json" }),
      await ask("", { version: "../metadata/v1.metadata.json" }),
    ];
    expect(replies.map(({ status, body }) => `${status} ${body.error.code}`)).toEqual([
      ...Array(4).fill("404 file_not_in_version"),
      ...Array(2).fill("404 version_not_found"),
    ]);
  });
});

test("a missing or damaged file is one node's problem, and the rest works", async () => {
  const { tree: intact, folder } = await evolved();
  const before = await intact();
  const [gone, cut] = filesOf(before);
  rmSync(onDisk(gone));
  truncateSync(onDisk(cut), 100);
  truncateSync(onDisk(manifestsOf(before)[1]), 50);

  const { tree, inspect, search } = await openTree(folder);
  const after = await tree();
  expect(manifestsOf(after).map(({ problem }) => problem?.code)).toEqual([undefined, "file_cut"]);
  expect(filesOf(after)[0].problem).toMatchObject({
    code: "file_missing",
    params: { file: onDisk(gone) },
  });
  const damaged = await inspect(cut);
  expect(damaged).toMatchObject({
    node: { problem: { params: { file: onDisk(cut) } } },
    stored: null,
    rowsAt: null,
  });
  expect(damaged.columns[0].lower.value).toBe("1");
  expect(await search({ text: ".PARQUET" })).toMatchObject({
    matches: { length: 2 },
    unreadable: { length: 1 },
  });
});
