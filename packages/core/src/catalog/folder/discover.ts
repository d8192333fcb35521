import { problemOf } from "../../problems/problem.ts";
import { traitsOf } from "../../storage/schemes.ts";
import type { Storage } from "../../storage/storage.ts";
import { metadataFilesOf } from "../metadata-files.ts";

const MAX_DEPTH = 8;
const MAX_FOLDERS = 50_000;

export interface FoundTable {
  /** The folder's names below the root. */
  path: string[];
  metadataFiles: string[];
  /** The names of what lies directly in its folder. */
  contents: string[];
}

/** The tables at or below a folder, nearest first. A table's own folders are not searched. */
export async function discoverTables(storage: Storage, root: string): Promise<FoundTable[]> {
  const found: FoundTable[] = [];
  // A web server shows no folders, so its location can only be a table's own.
  const isUnlisted = traitsOf(root)?.namesHost;
  const queue: string[][] = [[]];
  for (const path of queue) {
    const folder = [root, ...path].join("/");
    try {
      const entries = await storage.list(folder);
      const folders = entries.filter((entry) => entry.isFolder);
      const names = folders.map((entry) => entry.name).sort();
      const metadataFiles =
        names.includes("metadata") || isUnlisted ? await metadataFilesOf(storage, folder) : [];
      if (metadataFiles.length)
        found.push({ path, metadataFiles, contents: entries.map(({ name }) => name) });
      else if (path.length < MAX_DEPTH && queue.length < MAX_FOLDERS) {
        const searched = names.filter((name) => !name.startsWith(".") && name !== "node_modules");
        for (const name of searched) queue.push([...path, name]);
      }
    } catch (error) {
      // One folder that may not be read does not hide the tables beside it.
      if (path.length === 0) throw error;
      problemOf(error);
    }
  }
  return found;
}
