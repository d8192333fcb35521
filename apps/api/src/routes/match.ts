import { matchSchema } from "@bergscope/core";
import { matchRequestShape, matchShape } from "@bergscope/core/shapes";
import { createRoute } from "@hono/zod-openapi";
import { jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, type Services, tableParams } from "../http/router.ts";

const match = createRoute({
  method: "post",
  path: "/tables/{id}/match",
  request: { params: tableParams, body: jsonBody(matchRequestShape) },
  responses: ok(
    "The changes that give the table the target's columns. Nothing is written",
    matchShape,
  ),
});

export const matchRoutes = ({ workspace }: Services) =>
  newRouter().openapi(match, async (c) => {
    const { target: given, ...options } = c.req.valid("json");
    const table = await workspace.open(c.req.param("id"));
    const target = "tableId" in given ? await workspace.open(given.tableId) : given;
    return reply(c, await matchSchema(table, target, options, c.req.raw.signal), 200);
  });
