import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const STATIC_FOLDER = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/courses/iceberg/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface StaticSite {
  /** Ends in a slash, so a route is `${url}#/…`. */
  url: string;
  /** The same site as an insecure context. playwright.config.ts maps its name to loopback. */
  plainHttpUrl: string;
}

/** Serves the static build under a sub-path, as a plain file host would. */
export async function serveStaticSite() {
  if (!existsSync(STATIC_FOLDER)) throw new Error("Run `npm run build:static` first.");
  /** Requests for anything but a file of the build. */
  const strays: string[] = [];
  const server = createServer(async ({ method, url = "" }, response) => {
    const { pathname, search } = new URL(url, "http://127.0.0.1");
    const file = join(STATIC_FOLDER, pathname.slice(SUB_PATH.length) || "index.html");
    const isPlain = method === "GET" && pathname.startsWith(SUB_PATH) && !search;
    const bytes = isPlain && (await readFile(file).catch(() => undefined));
    if (!bytes) strays.push(`${method} ${url}`);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const at = (host: string) =>
    `http://${host}:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  const site: StaticSite = { url: at("127.0.0.1"), plainHttpUrl: at("classroom.test") };
  return { site, strays, stop: () => server.close().closeAllConnections() };
}
