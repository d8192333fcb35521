import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { createApp } from "../app.ts";
import { replyToError } from "../http/replies.ts";
import type { Services } from "../http/router.ts";
import { accessGuard } from "./access.ts";

const SELF = ["'self'"];
const headers = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: SELF,
    scriptSrc: SELF,
    formAction: ["'none'"],
    // The SQL editor and the popovers position themselves with inline styles.
    styleSrc: [...SELF, "'unsafe-inline'"],
    imgSrc: [...SELF, "data:"],
    fontSrc: [...SELF, "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

// Built assets have their content's hash in their name; the page that names them must be asked for.
const pageCaching: MiddlewareHandler = async (c, next) => {
  c.header(
    "cache-control",
    c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
  );
  await next();
};

/** Serves the API and the built page on one port. */
export function createServer(services: Services, pageFolder: string, token?: string): Server {
  const app = new Hono()
    .use(headers, accessGuard(token))
    .route("/", createApp(services))
    .get("*", pageCaching, serveStatic({ root: pageFolder }))
    .onError(replyToError);
  return createAdaptorServer({ fetch: app.fetch }) as Server;
}

/** Resolves to the server's URL once it listens. */
export function listen(server: Server, host: string, port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      const address = host.includes(":") ? `[${host}]` : host;
      resolve(`http://${address}:${(server.address() as AddressInfo).port}`);
    });
  });
}
