import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import {
  digestFolders,
  fail,
  type Storage,
  type TablePlace,
} from "@bergscope/core/inventory-thread";
import { portable } from "./portable-path.ts";

const refuse = async (file: string) => fail("write_failed", { file, cause: "read-only" });

/** Blocking calls spare each file its trips to the thread pool. Errors need no wording: the main thread tries again. */
const storage: Storage = {
  realPath: async (path) => (existsSync(path) ? portable(realpathSync.native(path)) : path),
  async stat(path) {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? { size: stats.size, stamp: "" } : undefined;
  },
  read: async (file, range) =>
    existsSync(file)
      ? readFileSync(file).subarray(range?.start, range?.end)
      : fail("file_missing", { file }),
  list: async (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
    })),
  create: refuse,
  replace: refuse,
  remove: refuse,
};

parentPort?.on("message", async (places: TablePlace[]) =>
  parentPort?.postMessage(await digestFolders(storage, places)),
);
