import { BergscopeError, fail, problem } from "@bergscope/core";
import { HTTPException } from "hono/http-exception";
import manifest from "../../../package.json" with { type: "json" };
import { jsonPosts } from "./http/json-posts.ts";
import { cancellable, documentFreshReads, freshReads } from "./http/reads.ts";
import { replyToError } from "./http/replies.ts";
import { newRouter, type Services } from "./http/router.ts";
import { RESOURCES } from "./routes/index.ts";

/** The whole API. It imports nothing of Node's, so that a Web Worker can host it too. */
export function createApp(services: Services) {
  const app = newRouter();
  app.post("/api/*", jsonPosts);
  app.use("/api/*", cancellable(services));
  app.use("/api/v1/tables/:id/*", freshReads(services));
  for (const routes of RESOURCES) app.route("/api/v1", routes(services));
  documentFreshReads(app);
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
