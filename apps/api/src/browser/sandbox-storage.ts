import { filesBelow, MemoryStorage, type Storage, Workspace } from "@bergscope/core";
import { DatabaseStorage } from "./database-storage.ts";
import type { Keeping } from "./protocol.ts";

export const SANDBOX_FOLDER = "/sandbox";

async function demoSandbox(): Promise<Storage> {
  const storage = new MemoryStorage();
  await new Workspace({ storage, sandboxFolder: SANDBOX_FOLDER }).seedDemoTables();
  return storage;
}

async function keptSandbox(): Promise<Storage> {
  const storage = await DatabaseStorage.open("bergscope");
  if ((await storage.list(SANDBOX_FOLDER)).length > 0) return storage;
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
