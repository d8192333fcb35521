import {
  filesBelow,
  MemoryStorage,
  type Storage,
  Workspace,
  type WorkspaceOptions,
} from "@bergscope/core";
import { DatabaseStorage } from "./database-storage.ts";
import type { Keeping } from "./protocol.ts";

export const SANDBOX_FOLDER = "/sandbox";

/** Each tab has a worker of its own. Plain-http hosts get no locks from the browser. */
export const sandboxLock: WorkspaceOptions["sandboxLock"] =
  navigator.locks && (async (work) => navigator.locks.request("bergscope.sandbox", work));

async function seeded(storage: Storage, lock?: typeof sandboxLock): Promise<Storage> {
  const workspace = new Workspace({ storage, sandboxFolder: SANDBOX_FOLDER, sandboxLock: lock });
  for (const { message } of await workspace.seedDemoTables()) console.error(message);
  return storage;
}

const demoSandbox = () => seeded(new MemoryStorage());

async function keptSandbox(): Promise<Storage> {
  const storage = await DatabaseStorage.open("bergscope");
  if ((await storage.list(SANDBOX_FOLDER)).length > 0) return seeded(storage, sandboxLock);
  // Stored in one step, or a reload during the first visit would leave half a demo table.
  const demo = await demoSandbox();
  const files: [string, Uint8Array][] = [];
  for (const path of await filesBelow(demo, SANDBOX_FOLDER)) {
    files.push([path, await demo.read(`${SANDBOX_FOLDER}/${path}`)]);
  }
  await storage.createFolder(SANDBOX_FOLDER, files);
  return storage;
}

/** The browser's database, or else memory. A new sandbox has the demo tables. */
export async function openSandboxStorage(): Promise<{ storage: Storage; keeping: Keeping }> {
  try {
    return { storage: await keptSandbox(), keeping: "kept" };
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    return { storage: await demoSandbox(), keeping: isNewer ? "newer" : "unavailable" };
  }
}
