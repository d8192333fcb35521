import { findColumnFiles, readCensus } from "@bergscope/core";
import {
  censusShape,
  columnFilesShape,
  columnMentionsShape,
  fileScopeShape,
} from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { freshParameter } from "../http/reads.ts";
import { ok, reply } from "../http/replies.ts";
import {
  fieldParams,
  integer,
  newRouter,
  optional,
  type Services,
  tableParams,
} from "../http/router.ts";

const DEFAULT_FILES = 100;

const census = createRoute({
  method: "get",
  path: "/tables/{id}/columns",
  request: { params: tableParams, query: z.object({ manifestLimit: optional(integer()) }) },
  responses: ok("Sums over the current snapshot's live data files, by field id", censusShape),
});

const files = createRoute({
  method: "get",
  path: "/tables/{id}/columns/{fieldId}/files",
  request: {
    params: fieldParams,
    query: z.object({ scope: optional(fileScopeShape), limit: optional(integer()) }),
  },
  responses: ok("The data files that hold a field's values, or may", columnFilesShape),
});

const mentions = createRoute({
  method: "get",
  path: "/tables/{id}/columns/{fieldId}/mentions",
  request: {
    params: fieldParams,
    query: z.object({ fresh: freshParameter }),
  },
  responses: ok("The views, dbt models and SQL files that name a column", columnMentionsShape),
});

export const columnRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(census, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      const { manifestLimit } = c.req.valid("query");
      return reply(c, await readCensus(table, { manifestLimit, signal: c.req.raw.signal }), 200);
    })
    .openapi(mentions, async (c) => {
      const { id, fieldId } = c.req.valid("param");
      const fresh = c.req.valid("query").fresh === "true";
      return reply(c, await workspace.mentions(id, fieldId, { fresh }), 200);
    })
    .openapi(files, async (c) => {
      const { id, fieldId } = c.req.valid("param");
      const { scope = "live", limit = DEFAULT_FILES } = c.req.valid("query");
      const options = { scope, limit, signal: c.req.raw.signal };
      return reply(c, await findColumnFiles(await workspace.open(id), fieldId, options), 200);
    });
