import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./process.js";

/** Core's folders, lowest first. Those on one line may import each other. */
const LAYERS = [
  ["shapes", "problems", "schema"],
  ["formats"],
  ["metadata", "storage"],
  ["manifests"],
  ["changes", "expressions", "scan"],
  ["catalog", "write"],
  ["history", "hive-simulation", "sql"],
  ["inspect", "plan", "match", "readers", "review"],
  ["workspace"],
];

const foldersIn = (path) =>
  readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/** Imports from one nested folder into another: `[folder, specifier, isAllowed]`. */
function* probes() {
  const levelOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
  const core = foldersIn("packages/core/src");
  for (const from of core) {
    const folder = `packages/core/src/${from}/nested`;
    for (const to of core) yield [folder, `../../${to}/nested/x.ts`, levelOf(to) <= levelOf(from)];
    yield [folder, "node:fs/promises", false];
    yield [folder, "hyparquet/src/read.js", from === "formats"];
  }

  yield ["apps/api/src/routes", "../node/drivers/x.ts", false];
  yield ["apps/api/src/routes", "node:fs/promises", false];
  yield ["apps/api/src/node/drivers", "node:fs/promises", true];

  const features = foldersIn("apps/web/src/features");
  for (const from of features) {
    const folder = `apps/web/src/features/${from}/nested`;
    for (const to of features.filter((each) => each !== from))
      yield [folder, `../../${to}/nested/x.ts`, from === "lessons"];
    yield [folder, "../../../table/draft/x.ts", true];
    yield [folder, "@bergscope/core", false];
  }
  for (const from of foldersIn("apps/web/src").filter((each) => each !== "features")) {
    const folder = `apps/web/src/${from}/nested`;
    yield [folder, "../../features/change/nested/x.ts", from === "shell" || from === "host"];
    yield [folder, "@bergscope/core", false];
  }
}

test("Biome refuses each import that goes against the layers, and no other", (t) => {
  assert.deepEqual(LAYERS.flat().sort(), foldersIn("packages/core/src").sort());
  const root = mkdtempSync(join(tmpdir(), "bergscope-"));
  t.after(() => rmSync(root, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync(join(ROOT, "biome.json"), "utf8"));
  writeFileSync(join(root, "biome.json"), JSON.stringify({ overrides }));
  const all = [...probes()].map(([folder, specifier, isAllowed], index) => {
    const file = join(root, folder, `probe${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from "${specifier}";\n`);
    return { folder, specifier, isAllowed };
  });

  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(
    process.execPath,
    [biome, "lint", "--reporter=github", "--max-diagnostics=none"],
    { cwd: root, encoding: "utf8" },
  );
  const refused = [...stdout.matchAll(/noRestrictedImports.*?probe(\d+)\.ts/g)].map(([, index]) =>
    Number(index),
  );
  assert.deepEqual(
    all.filter(({ isAllowed }, index) => isAllowed === refused.includes(index)),
    [],
  );
});
