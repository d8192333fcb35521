import { getHeapStatistics } from "node:v8";
import { Workspace } from "@bergscope/core";
import { catalogSettings } from "./catalog-settings.ts";
import { ambientS3 } from "./drivers/aws.ts";
import { metastoreDrivers } from "./drivers/metastores.ts";
import { openDatabase } from "./drivers/sqlite.ts";
import { ambientStores } from "./drivers/stores.ts";
import { nodeRoutes } from "./drivers/transport.ts";
import { fileLock } from "./file-lock.ts";
import { fileStorage } from "./file-storage.ts";
import { locate } from "./locations.ts";
import type { SourceOptions } from "./options.ts";
import { portable } from "./portable-path.ts";

export const sourceRequests = async ({ sources, catalog }: SourceOptions) => [
  ...(await Promise.all(sources.map(locate))).map((location) => ({ location })),
  ...(await Promise.all(catalog.map((each) => catalogSettings.resolve(each)))),
];

/** A workspace on this machine's files, with no source open yet. */
export async function newWorkspace({
  dataDir,
  allowWrites,
  allowLocation,
  readers,
}: SourceOptions) {
  const home = dataDir === undefined ? undefined : await locate(dataDir);
  // Metadata may name a folder as it was typed, or as its links lead.
  const typed = allowLocation.filter((location) => !location.includes("://")).map(portable);
  const workspace = new Workspace({
    storage: fileStorage,
    ...(home !== undefined && {
      sandboxFolder: `${home}/sandbox`,
      sandboxLock: fileLock(`${home}/sandbox`),
    }),
    allowWrites,
    allowedLocations: [...typed, ...(await Promise.all(allowLocation.map(locate)))],
    readers,
    ambientS3: ambientS3(),
    ambientStores: ambientStores(),
    openDatabase,
    openRoute: nodeRoutes(),
    metastoreDrivers,
    heapBytes: getHeapStatistics().heap_size_limit,
  });
  await workspace.checkReaders();
  return workspace;
}
