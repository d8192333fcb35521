import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { inspectionShape, treeShape } from "@bergscope/core/shapes";
import { expect, test } from "vitest";
import { FIXTURES, ROOT } from "./support.ts";
import { filesOf, manifestsOf, openTree } from "./tree-client.ts";

const corpus = resolve(ROOT, process.env.BERGSCOPE_CORPUS ?? FIXTURES);
const names = readdirSync(corpus).filter((name) => existsSync(`${corpus}/${name}/expected.json`));

test.for(names)(
  "every version and snapshot of %s has its tree",
  { timeout: 60_000 },
  async (name) => {
    const expected = JSON.parse(readFileSync(`${corpus}/${name}/expected.json`, "utf8"));
    const { api, table, tree: treeAt, all, inspect } = await openTree(`${corpus}/${name}`);

    for (const { name: version, retained, schemaId } of (await api.get(`${table.path}/history`))
      .body.versions) {
      const tree = treeShape.parse(await treeAt({ version }));
      expect(tree.metadata).toMatchObject({ expired: !retained, ...(retained && { schemaId }) });
      for (const node of [tree, ...tree.earlier].flatMap(({ metadata, list }) => [
        metadata,
        list ?? metadata,
      ])) {
        expect(inspectionShape.parse(await inspect(node, { version })).node.path).toBe(node.path);
      }
    }

    for (const snapshot of expected.snapshotIds) {
      const tree = treeShape.parse(await treeAt({ snapshot }));
      expect(tree.list).toMatchObject({ snapshotId: snapshot, state: "added" });
      const listed = await api.get(`${table.path}/snapshots/${snapshot}/manifests`);
      expect(tree.list.problem).toEqual(listed.body.error ?? null);
      if (tree.list.problem) continue;

      const manifests = [];
      for (const { key } of tree.groups)
        manifests.push(...(await all("manifests", { snapshot, group: key })));
      const badges = (list) =>
        Object.fromEntries(list.map(({ path, schemaId }) => [path, schemaId]));
      expect(badges(manifests)).toEqual(badges(listed.body.manifests));

      // The strip counts from the manifest list alone, so the entries are an independent witness.
      const files = [];
      for (const { path } of manifests)
        files.push(...(await all("files", { snapshot, manifest: path })));
      for (const state of ["added", "reused"]) {
        const own = files.filter((file) => file.state === state);
        const dataFiles = own.filter(({ content }) => content === "data").length;
        if (tree[state].dataFiles === null) continue;
        expect(tree[state]).toMatchObject({ dataFiles, deleteFiles: own.length - dataFiles });
      }

      for (const node of [...manifestsOf(tree), ...filesOf(tree)]) {
        const inspection = inspectionShape.parse(await inspect(node, { snapshot }));
        expect(inspection.node).toMatchObject({
          path: node.path,
          state: node.state,
          problem: null,
        });
        if (!inspection.raw.truncated) expect(JSON.parse(inspection.raw.text)).toBeTypeOf("object");
        if (!inspection.rowsAt) continue;
        const query = new URLSearchParams({ snapshot, file: node.path, limit: "1" });
        expect((await api.get(`${table.path}/rows?${query}`)).status).toBe(200);
      }
    }
  },
);
