import { cpSync, readdirSync } from "node:fs";
import fs from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { killedAt, startServer } from "./process.ts";
import { contentsOf, openApi, scratchFolder } from "./support.ts";

const SCRIPT = "CREATE TABLE t (a int); INSERT INTO t VALUES (1)";
const EDIT = "ALTER TABLE t ADD COLUMN b int; INSERT INTO t VALUES (2, 2)";
const OLD_ROWS = [[1]];
const NEW_ROWS = [
  [1, null],
  [2, 2],
];

async function newTableFolder() {
  return (await (await (await openApi()).create(SCRIPT)).detail()).folder;
}

test("two servers racing 80 commits on one table lose none", { timeout: 180_000 }, async () => {
  const folder = await newTableFolder();
  async function writer(offset) {
    const server = await startServer([folder, "--allow-writes", "--data-dir", scratchFolder()]);
    const table = await server.tableNamed("t");
    return async () => {
      for (let n = offset; n < offset + 40; n++) {
        const sql =
          n % 2 ? `ALTER TABLE t ADD COLUMN c${n} int` : `INSERT INTO t (a) VALUES (${n})`;
        let reply = await table.commit(sql);
        while (reply.status === 409) reply = await table.commit(sql);
        expect(reply.status).toBe(201);
      }
    };
  }
  const writers = await Promise.all([writer(100), writer(140)]);
  await Promise.all(writers.map((write) => write()));

  const table = await (await openApi([folder])).tableNamed("t");
  const { metadataFile, schema } = await table.detail();
  const numbers = Array.from({ length: 80 }, (_, index) => 100 + index);
  expect(metadataFile).toBe("metadata/v82.metadata.json");
  expect(
    schema.fields
      .slice(1)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(numbers.filter((n) => n % 2).map((n) => `c${n}`));
  expect((await table.values()).map(([a]) => a).sort()).toEqual([
    1,
    ...numbers.filter((n) => n % 2 === 0),
  ]);
  expect(readdirSync(`${folder}/data`)).toHaveLength(41);
});

test("a commit killed at any step leaves the old table or the new one", {
  timeout: 180_000,
}, async () => {
  const [template, dataDir] = [await newTableFolder(), scratchFolder()];
  const outcomes = [];
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    const folder = `${scratchFolder()}/t`;
    cpSync(template, folder, { recursive: true });
    const server = await startServer(
      [folder, "--allow-writes", "--data-dir", dataDir],
      killedAt(folder, step),
    );
    wasKilled = await (await server.tableNamed("t")).commit(EDIT).then(
      () => false,
      () => true,
    );
    const table = await (await openApi([folder], { allowWrites: true })).tableNamed("t");
    outcomes.push(await table.values());
    expect((await table.commit("INSERT INTO t (a) VALUES (3)")).status).toBe(201);
  }
  // Three steps each for the data file, manifest, list, metadata file and hint; then no kill.
  expect(outcomes).toEqual([...Array(11).fill(OLD_ROWS), ...Array(5).fill(NEW_ROWS)]);
});

test("a disk that fills at any step leaves the old table or the new one", async () => {
  const { open } = fs;
  let writesLeft = Number.POSITIVE_INFINITY;
  const spy = vi.spyOn(fs, "open").mockImplementation(async (path, flags) => {
    const handle = await open(path, flags);
    if (flags === "wx" && writesLeft-- <= 0) {
      handle.writeFile = async (bytes) => {
        await handle.write(bytes.subarray(0, 1));
        throw Object.assign(new Error("ENOSPC: no space left on device, write"), {
          code: "ENOSPC",
        });
      };
    }
    return handle;
  });
  onTestFinished(() => spy.mockRestore());

  const outcomes = [];
  for (let writes = 0; writes <= 4; writes++) {
    writesLeft = Number.POSITIVE_INFINITY;
    const table = await (await openApi()).create(SCRIPT);
    writesLeft = writes;
    const { status, body } = await table.commit(EDIT);
    outcomes.push([status, body.error?.code, await table.values()]);
    expect(
      Object.keys(contentsOf((await table.detail()).folder)).filter((path) =>
        path.endsWith(".tmp"),
      ),
    ).toEqual([]);
  }
  // The last write is the hint, which a commit does not need.
  expect(outcomes).toEqual([
    ...Array(4).fill([507, "disk_full", OLD_ROWS]),
    [201, undefined, NEW_ROWS],
  ]);
});
