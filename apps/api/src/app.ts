import { BergscopeError, fail, problem } from "@bergscope/core";
import { HTTPException } from "hono/http-exception";
import manifest from "../../../package.json" with { type: "json" };
import { jsonPosts } from "./http/json-posts.ts";
import { replyToError } from "./http/replies.ts";
import { newRouter, type Services } from "./http/router.ts";
import { changeRoutes } from "./routes/changes.ts";
import { columnRoutes } from "./routes/columns.ts";
import { diffRoutes } from "./routes/diff.ts";
import { fileRoutes } from "./routes/files.ts";
import { historyRoutes } from "./routes/history.ts";
import { hiveRoutes } from "./routes/hive.ts";
import { rowRoutes } from "./routes/rows.ts";
import { sandboxRoutes } from "./routes/sandbox.ts";
import { snapshotRoutes } from "./routes/snapshots.ts";
import { sourceRoutes } from "./routes/sources.ts";
import { tableRoutes } from "./routes/tables.ts";

const RESOURCES = [
  tableRoutes,
  sourceRoutes,
  sandboxRoutes,
  snapshotRoutes,
  historyRoutes,
  columnRoutes,
  diffRoutes,
  fileRoutes,
  rowRoutes,
  changeRoutes,
  hiveRoutes,
];

/** The whole API. It imports nothing of Node's, so that a Web Worker can host it too. */
export function createApp(services: Services) {
  const app = newRouter();
  app.post("/api/*", jsonPosts);
  for (const routes of RESOURCES) app.route("/api/v1", routes(services));
  app.doc31("/api/v1/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Bergscope", version: manifest.version },
  });
  app.all("/api/*", (c) => fail("route_not_found", { route: `${c.req.method} ${c.req.path}` }));
  app.onError((error, c) => {
    // Hono throws these for a body that is not JSON.
    const invalid =
      error instanceof HTTPException && problem("request_invalid", { cause: error.message });
    return replyToError(invalid ? new BergscopeError(invalid) : error, c);
  });
  return app;
}
