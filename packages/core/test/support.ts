import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { applyChange } from "../src/changes/apply.ts";
import { parseJson, printJson } from "../src/formats/json.ts";
import { commitChanges, MemoryStorage, previewChanges, readRows, Workspace } from "../src/index.ts";
import { baseOf } from "../src/metadata/base.ts";
import { Transaction } from "../src/metadata/transaction.ts";
import { fromUtf8, toUtf8 } from "../src/schema/bytes.ts";

/** SQL, changes, or a whole request. */
const requestOf = (edit) =>
  typeof edit === "string" ? { sql: edit } : Array.isArray(edit) ? { changes: edit } : edit;

const workspaceOn = (storage) => new Workspace({ storage, sandboxFolder: "/sandbox" });

/** A real table, made by a script, in memory. */
export async function tableFrom(sql, storage = new MemoryStorage()) {
  await workspaceOn(storage).create(sql);
  return onlyTableIn(storage);
}

/** The table in a storage's sandbox, with nothing of it cached. */
export async function onlyTableIn(storage) {
  const workspace = workspaceOn(storage);
  const [{ id }] = (await workspace.list()).tables;
  const open = () => workspace.open(id);
  return {
    storage,
    workspace,
    open,
    preview: async (edit, size) => previewChanges(await open(), requestOf(edit), { sample: size }),
    async commit(edit) {
      const table = await open();
      return (await commitChanges(table, baseOf(table.metadata), requestOf(edit))).metadata;
    },
    /** Rewrites the current metadata file, as another engine might have left it. */
    async editMetadata(edit) {
      const { file } = (await open()).pointer;
      const json = parseJson(fromUtf8(await storage.read(file)));
      edit(json);
      await storage.replace(file, toUtf8(printJson(json)));
    },
    async values(request = {}) {
      const { rows } = await readRows(await open(), { limit: 1000, ...request });
      return rows.map((row) => row.values);
    },
  };
}

/** The code of the problem that a call throws. */
export async function codeOf(run) {
  try {
    await run();
  } catch (error) {
    if (error.problem) return error.problem.code;
    throw error;
  }
  return "no failure";
}

const FIXTURES = fileURLToPath(new URL("../../../fixtures/tables", import.meta.url));

/** A fixture table, copied into a sandbox in memory. */
export async function fixtureTable(name) {
  const storage = new MemoryStorage();
  for (const path of readdirSync(`${FIXTURES}/${name}`, { recursive: true })) {
    const file = `${FIXTURES}/${name}/${path}`;
    const copy = `/sandbox/fixtures/${name}/${path.replaceAll("\\", "/")}`;
    if (statSync(file).isFile()) await storage.create(copy, readFileSync(file));
  }
  return onlyTableIn(storage);
}

/** The metadata after one change, without a look at any file. Throws a refusal. */
export const metadataAfter = (metadata, change) =>
  new Transaction(metadata, 0).metadataWith(applyChange(metadata, change).updates);
