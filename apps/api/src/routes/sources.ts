import { fail } from "@bergscope/core";
import { contentsShape, sourceListShape, tableListShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { created, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, optional, type Services } from "../http/router.ts";

const typed = z.string().trim().min(1);

const connection = z
  .strictObject({
    warehouse: typed,
    token: typed,
    credential: typed,
    scope: typed,
    "oauth2-server-uri": typed,
  })
  .partial()
  .describe("For a catalog given by its URL. They are kept in memory only");

const source = z.union([
  z.object({ location: typed }),
  z.object({ catalog: typed, properties: connection.optional() }),
]);

const list = createRoute({
  method: "get",
  path: "/sources",
  responses: ok("The open REST catalogs, and what else can be opened", sourceListShape),
});

const add = createRoute({
  method: "post",
  path: "/sources",
  request: { body: jsonBody(source) },
  responses: created(
    "The source answers, and stays open until the server stops. A REST catalog lists no tables here",
    tableListShape,
  ),
});

const contents = createRoute({
  method: "get",
  path: "/sources/{id}/contents",
  request: {
    params: z.object({ id: z.string() }),
    query: z.object({
      level: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe("The namespace, one level at a time"),
      cursor: optional(z.string()),
    }),
  },
  responses: ok("A page of the namespaces and tables directly in a namespace", contentsShape),
});

async function open(
  { workspace, locate, catalogs, isFixed }: Services,
  wanted: z.infer<typeof source>,
) {
  if (isFixed) fail("sources_fixed", {});
  if ("location" in wanted)
    return workspace.openSource({ location: await locate(wanted.location) });
  const { name, properties } = await (catalogs ?? fail("sources_fixed", {})).resolve(
    wanted.catalog,
  );
  const given = wanted.properties ?? {};
  // Saved secrets are never mixed with a request's settings, which could send them elsewhere.
  const isOwn = Object.keys(given).length > 0 && /^https?:/i.test(wanted.catalog);
  const { uri = "", warehouse } = properties;
  return workspace.openSource({
    name,
    properties: isOwn ? { uri, ...(warehouse && { warehouse }), ...given } : properties,
  });
}

export const sourceRoutes = (services: Services) =>
  newRouter()
    .openapi(list, async (c) => {
      const { workspace, catalogs, isFixed } = services;
      const configured = isFixed ? [] : ((await catalogs?.names()) ?? []);
      return reply(c, { catalogs: workspace.catalogs, configured, canOpen: !isFixed }, 200);
    })
    .openapi(add, async (c) => reply(c, await open(services, c.req.valid("json")), 201))
    .openapi(contents, async (c) => {
      const { level = [], cursor } = c.req.valid("query");
      return reply(
        c,
        await services.workspace.contents(c.req.param("id"), [level].flat(), cursor),
        200,
      );
    });
