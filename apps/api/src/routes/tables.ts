import { describeTable } from "@bergscope/core";
import { tableListShape, tableShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { created, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, optional, type Sources, tableParams } from "../http/router.ts";

const list = createRoute({
  method: "get",
  path: "/tables",
  request: { query: z.object({ cursor: optional(z.string()) }) },
  responses: ok("A page of the tables of every source", tableListShape),
});

const get = createRoute({
  method: "get",
  path: "/tables/{id}",
  request: { params: tableParams },
  responses: ok("The table at its current version", tableShape),
});

const addSource = createRoute({
  method: "post",
  path: "/sources",
  request: { body: jsonBody(z.object({ location: z.string().trim().min(1) })) },
  responses: created(
    "The tables in a folder or metadata file, open until the server stops",
    tableListShape,
  ),
});

export const tableRoutes = ({ workspace, locate }: Sources) =>
  newRouter()
    .openapi(list, async (c) => reply(c, await workspace.list(c.req.valid("query").cursor), 200))
    .openapi(get, async (c) =>
      reply(c, describeTable(await workspace.open(c.req.param("id"))), 200),
    )
    .openapi(addSource, async (c) => {
      const tables = await workspace.addSource(await locate(c.req.valid("json").location));
      return reply(c, { tables, next: null }, 201);
    });
