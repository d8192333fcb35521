import { readFileSync, writeFileSync } from "node:fs";
import { fileStorage } from "../src/node/file-storage.ts";
import { openApi } from "./support.ts";

/** A table's folder in a new workspace, so with nothing cached, and the files read since opening. */
export async function openCounted(folder, options = {}) {
  const paths = [];
  const read = (path, range) => {
    paths.push(path);
    options.onRead?.(path);
    return fileStorage.read(path, range);
  };
  const api = await openApi([folder], { storage: { ...fileStorage, read }, allowWrites: true });
  const table = await api.tableNamed(folder.split("/").at(-1));
  await table.detail();
  const takeReads = (pattern) =>
    paths.splice(0).flatMap((path) => (pattern.test(path) ? path.split("/").at(-1) : []));
  takeReads(/./);
  return { api, table, takeReads, get: async (rest) => (await api.get(table.path + rest)).body };
}

/** Makes a table, and gives it with its folder. */
export async function made(sql) {
  const api = await openApi();
  const table = await api.create(sql);
  const { folder } = await table.detail();
  return { api, table, folder, get: async (rest) => (await api.get(table.path + rest)).body };
}

export const versionFile = (folder, number) => `${folder}/metadata/v${number}.metadata.json`;

/** Edits a metadata file's JSON. Long ids pass through as text, so that they stay exact. */
export function editVersion(folder, number, edit) {
  const file = versionFile(folder, number);
  const json = JSON.parse(readFileSync(file, "utf8").replace(/(:\s*)(\d{16,})/g, '$1"long $2"'));
  edit(json);
  writeFileSync(file, JSON.stringify(json).replace(/"long (\d+)"/g, "$1"));
}
