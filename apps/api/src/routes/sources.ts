import { contentsShape, sourceListShape, tableListShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { created, failures, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, optional, type Services } from "../http/router.ts";
import { PageSources } from "../sources/page-sources.ts";

const typed = z.string().trim().min(1);

const connection = z
  .strictObject({
    warehouse: typed,
    token: typed,
    credential: typed,
    scope: typed,
    "oauth2-server-uri": typed,
    "jdbc.user": typed,
    "jdbc.password": z.string().min(1),
    "glue.region": typed,
    "glue.id": typed,
    "glue.profile-name": typed,
  })
  .partial()
  .describe("For a catalog given by its address. Secrets are kept in memory only");

const remember = z.boolean().optional().describe("With false, it is not opened at the next start");

const source = z.union([
  z.object({ location: typed, remember }),
  z.object({ catalog: typed, properties: connection.optional(), remember }),
]);

const list = createRoute({
  method: "get",
  path: "/sources",
  responses: ok("The open sources, and what else can be opened", sourceListShape),
});

const add = createRoute({
  method: "post",
  path: "/sources",
  request: { body: jsonBody(source) },
  responses: created(
    "The source answers, and stays open until it is removed. A REST catalog lists no tables here",
    tableListShape,
  ),
});

const levels = z
  .union([z.string(), z.array(z.string())])
  .optional()
  .describe("The namespace, one level at a time");

const named = createRoute({
  method: "get",
  path: "/sources/{id}/named",
  request: {
    params: z.object({ id: z.string() }),
    query: z.object({
      level: levels,
      name: typed.describe("Below that namespace, as SQL writes it"),
    }),
  },
  responses: ok("The one table or namespace of this name, found without a listing", contentsShape),
});

const contents = createRoute({
  method: "get",
  path: "/sources/{id}/contents",
  request: {
    params: z.object({ id: z.string() }),
    query: z.object({
      level: levels,
      cursor: optional(z.string()),
    }),
  },
  responses: ok("A page of the namespaces and tables directly in a namespace", contentsShape),
});

const remove = createRoute({
  method: "delete",
  path: "/sources/opened/{id}",
  request: { params: z.object({ id: z.string() }) },
  responses: { 204: { description: "It is closed and forgotten. No table changes" }, ...failures },
});

export function sourceRoutes(services: Services) {
  const { pageSources = new PageSources(services) } = services;
  return newRouter()
    .openapi(list, async (c) => reply(c, await pageSources.list(), 200))
    .openapi(add, async (c) => {
      const { remember = true, ...wanted } = c.req.valid("json");
      return reply(c, await pageSources.open(wanted, remember), 201);
    })
    .openapi(remove, async (c) => {
      await pageSources.remove(c.req.param("id"));
      return c.body(null, 204);
    })
    .openapi(named, async (c) => {
      const { level = [], name } = c.req.valid("query");
      return reply(c, await services.workspace.named(c.req.param("id"), [level].flat(), name), 200);
    })
    .openapi(contents, async (c) => {
      const { level = [], cursor } = c.req.valid("query");
      return reply(
        c,
        await services.workspace.contents(c.req.param("id"), [level].flat(), cursor),
        200,
      );
    });
}
