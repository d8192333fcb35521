import { describeTable } from "@bergscope/core";
import { sqlDialectShape, tableShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { created, failures, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, type Services, tableParams } from "../http/router.ts";

const create = createRoute({
  method: "post",
  path: "/tables",
  request: {
    body: jsonBody(
      z.object({
        sql: z.string(),
        sqlDialect: sqlDialectShape.optional(),
        namespace: z.array(z.string()).min(1).optional(),
        sampleRows: z
          .boolean()
          .optional()
          .describe("Insert made-up rows after CREATE and each ALTER"),
        existing: z
          .enum(["use", "leave", "refuse"])
          .optional()
          .describe(
            "For a table that exists, under IF NOT EXISTS: use commits its statements, leave gives them back in the notice statements_left, and refuse is a conflict",
          ),
      }),
    ),
  },
  responses: created(
    "The first sandbox table of a script that starts with CREATE TABLE",
    tableShape,
  ),
});

const rehearse = createRoute({
  method: "post",
  path: "/tables/{id}/rehearsals",
  request: { params: tableParams },
  responses: created(
    "A sandbox table that shares this table's files and writes only its own",
    tableShape,
  ),
});

const reset = createRoute({
  method: "post",
  path: "/tables/{id}/reset",
  request: { params: tableParams },
  responses: ok("The sandbox table as it was created", tableShape),
});

const remove = createRoute({
  method: "delete",
  path: "/tables/{id}",
  request: { params: tableParams },
  responses: { 204: { description: "The sandbox table and its own files are gone" }, ...failures },
});

export const sandboxRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(create, async (c) => {
      const { sql, ...options } = c.req.valid("json");
      return reply(c, describeTable(await workspace.create(sql, options)), 201);
    })
    .openapi(rehearse, async (c) =>
      reply(c, describeTable(await workspace.rehearse(c.req.param("id"))), 201),
    )
    .openapi(reset, async (c) =>
      reply(c, describeTable(await workspace.reset(c.req.param("id"))), 200),
    )
    .openapi(remove, async (c) => {
      await workspace.delete(c.req.param("id"));
      return c.body(null, 204);
    });
