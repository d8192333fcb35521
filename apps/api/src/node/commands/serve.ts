import { mkdir } from "node:fs/promises";
import type { Server } from "node:http";
import { fileURLToPath } from "node:url";
import { fail } from "@bergscope/core";
import open from "open";
import { PageSources } from "../../sources/page-sources.ts";
import { isLoopback, newToken } from "../access.ts";
import { catalogSettings } from "../catalog-settings.ts";
import { locate } from "../locations.ts";
import { DEFAULT_PORT, type Options } from "../options.ts";
import { createServer, listen } from "../server.ts";
import { sourcesFile } from "../sources-file.ts";
import { newWorkspace, sourceRequests } from "../workspace.ts";

// From apps/api/dist, where this file lies once built.
const PAGE_FOLDER = fileURLToPath(new URL("../../web/dist", import.meta.url));
const STOP_WITHIN_MS = 2000;

async function openServed(options: Options) {
  const { dataDir } = options;
  const requests = await sourceRequests(options);
  await mkdir(dataDir, { recursive: true }).catch((error) =>
    fail("data_dir_unusable", { folder: dataDir, cause: error.code }),
  );
  const workspace = await newWorkspace(options);
  for (const { message } of await workspace.openSources(requests)) console.error(message);
  for (const { message } of await workspace.seedDemoTables()) console.error(message);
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
  const workspace = await openServed(options);
  const services = { workspace, locate, catalogs: catalogSettings, isFixed: token !== undefined };
  const pageSources = new PageSources(services, sourcesFile(await locate(options.dataDir)));
  if (!services.isFixed)
    for (const { message } of await pageSources.restore()) console.error(message);
  const server = createServer({ ...services, pageSources }, PAGE_FOLDER, token);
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
