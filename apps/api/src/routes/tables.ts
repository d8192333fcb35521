import { describeTable } from "@bergscope/core";
import { tableListShape, tableShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { freshParameter } from "../http/reads.ts";
import { ok, reply } from "../http/replies.ts";
import { newRouter, optional, type Services, tableParams } from "../http/router.ts";

const list = createRoute({
  method: "get",
  path: "/tables",
  request: {
    query: z.object({
      cursor: optional(z.string()),
      catalogs: optional(z.enum(["list", "skip"])).describe(
        "With skip, the tables of REST catalogs are left to /sources/{id}/contents",
      ),
    }),
  },
  responses: ok("A page of the tables of every source", tableListShape),
});

const lookUp = createRoute({
  method: "get",
  path: "/lookup",
  request: {
    query: z.object({ name: z.string().min(1).describe("A table's name as SQL writes it") }),
  },
  responses: ok("The open tables that the name fits best", tableListShape),
});

const get = createRoute({
  method: "get",
  path: "/tables/{id}",
  request: { params: tableParams, query: z.object({ fresh: freshParameter }) },
  responses: ok("The table at its current version", tableShape),
});

export const tableRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(list, async (c) => {
      const { cursor, catalogs } = c.req.valid("query");
      return reply(c, await workspace.list(cursor, { browsable: catalogs !== "skip" }), 200);
    })
    .openapi(lookUp, async (c) => reply(c, await workspace.lookUp(c.req.valid("query").name), 200))
    .openapi(get, async (c) =>
      reply(c, describeTable(await workspace.open(c.req.param("id"))), 200),
    );
