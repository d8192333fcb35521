import { diffVersions, exportDiff } from "@bergscope/core";
import { dialectShape, differenceShape, scriptShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, type Services, tableParams } from "../http/router.ts";

const between = z.object({ from: integer(), to: integer() });

const diff = createRoute({
  method: "get",
  path: "/tables/{id}/diff",
  request: { params: tableParams, query: between },
  responses: ok(
    "What differs between two schemas, by field id",
    z.object({ differences: z.array(differenceShape) }),
  ),
});

const script = createRoute({
  method: "get",
  path: "/tables/{id}/diff/script",
  request: {
    params: tableParams,
    query: between.extend({ dialect: dialectShape.default("spark") }),
  },
  responses: ok("The script that leads from one schema to another", scriptShape),
});

export const diffRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(diff, async (c) => {
      const { from, to } = c.req.valid("query");
      return reply(
        c,
        { differences: diffVersions(await workspace.open(c.req.param("id")), from, to) },
        200,
      );
    })
    .openapi(script, async (c) => {
      const { from, to, dialect } = c.req.valid("query");
      return reply(c, exportDiff(await workspace.open(c.req.param("id")), from, to, dialect), 200);
    });
