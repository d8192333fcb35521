import { mkdir } from "node:fs/promises";
import type { Server } from "node:http";
import { fileURLToPath } from "node:url";
import { getHeapStatistics } from "node:v8";
import { fail, Workspace } from "@bergscope/core";
import open from "open";
import { isLoopback, newToken } from "../access.ts";
import { catalogSettings } from "../catalog-settings.ts";
import { ambientS3 } from "../drivers/aws.ts";
import { openDatabase } from "../drivers/sqlite.ts";
import { fileStorage } from "../file-storage.ts";
import { locate, portable } from "../locations.ts";
import { DEFAULT_PORT, type Options } from "../options.ts";
import { installNodePlatform } from "../platform.ts";
import { sandboxLock } from "../sandbox-lock.ts";
import { createServer, listen } from "../server.ts";

// From apps/api/dist, where this file lies once built.
const PAGE_FOLDER = fileURLToPath(new URL("../../web/dist", import.meta.url));
const STOP_WITHIN_MS = 2000;

async function openWorkspace({
  dataDir,
  allowWrites,
  allowLocation,
  sources,
  catalog,
  readers,
}: Options) {
  const locations = await Promise.all(sources.map(locate));
  await mkdir(dataDir, { recursive: true }).catch((error) =>
    fail("data_dir_unusable", { folder: dataDir, cause: error.code }),
  );
  // Metadata may name a folder as it was typed, or as its links lead.
  const typed = allowLocation.filter((location) => !location.includes("://")).map(portable);
  const workspace = new Workspace({
    storage: fileStorage,
    sandboxFolder: `${await locate(dataDir)}/sandbox`,
    sandboxLock: sandboxLock(await locate(dataDir)),
    allowWrites,
    allowedLocations: [...typed, ...(await Promise.all(allowLocation.map(locate)))],
    readers,
    ambientS3: ambientS3(),
    openDatabase,
    heapBytes: getHeapStatistics().heap_size_limit,
  });
  await workspace.checkReaders();
  const problems = await workspace.openSources([
    ...locations.map((location) => ({ location })),
    ...(await Promise.all(catalog.map(catalogSettings.resolve))),
  ]);
  for (const { message } of problems) console.error(message);
  await workspace.seedDemoTables();
  return workspace;
}

async function listenAsAsked(server: Server, { host, port }: Options): Promise<string> {
  try {
    return await listen(server, host, port ?? DEFAULT_PORT);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? "";
    if (cause !== "EADDRINUSE")
      fail("listen_failed", { address: `${host}:${port ?? DEFAULT_PORT}`, cause });
    return port === undefined ? listen(server, host, 0) : fail("port_busy", { port });
  }
}

/** Requests under way, commits among them, get a moment to finish. */
function stopOnSignals(server: Server) {
  function stop() {
    // Under npm or npx one Ctrl-C arrives several times: from the terminal and from each parent.
    if (!server.listening) return;
    server.close(() => process.exit(0));
    setTimeout(() => process.exit(0), STOP_WITHIN_MS).unref();
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
}

/** Serves the page and the API until the process is told to stop. */
export async function serve(options: Options): Promise<void> {
  const given = process.env.BERGSCOPE_TOKEN || undefined;
  const token = given ?? (isLoopback(options.host) ? undefined : newToken());
  installNodePlatform();
  const workspace = await openWorkspace(options);
  const services = { workspace, locate, catalogs: catalogSettings, isFixed: token !== undefined };
  const server = createServer(services, PAGE_FOLDER, token);
  const address = await listenAsAsked(server, options);
  const url = token ? `${address}/?token=${encodeURIComponent(token)}` : address;
  stopOnSignals(server);
  // A token that the user chose is not printed, since output is often logged.
  console.log(`Bergscope is running at ${given ? address : url}`);
  // Without a desktop there is no browser to open, and the address above is all that is needed.
  if (options.open)
    await open(url).then(
      (child) => child.on("error", () => {}),
      () => {},
    );
}
