import { commitChanges, MemoryStorage, previewChanges, readRows, Workspace } from "../src/index.ts";
import { baseOf } from "../src/table/table.ts";

const requestOf = (edit) => (typeof edit === "string" ? { sql: edit } : { changes: edit });

/** A real table, made by a script, in memory. */
export async function tableFrom(sql, storage = new MemoryStorage()) {
  const workspace = new Workspace({ storage, sandboxFolder: "/sandbox" });
  const { id } = (await workspace.create(sql)).handle.entry;
  const open = () => workspace.open(id);
  return {
    storage,
    workspace,
    open,
    preview: async (edit, size) => previewChanges(await open(), requestOf(edit), size),
    async commit(edit) {
      const table = await open();
      return (await commitChanges(table, baseOf(table.metadata), requestOf(edit))).metadata;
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
