import { readHistory } from "@bergscope/core";
import { historyReplyShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";

const MAX_DEPTH = 200;

const history = createRoute({
  method: "get",
  path: "/tables/{id}/history",
  request: {
    params: tableParams,
    query: z.object({
      depth: optional(integer(z.int().min(0).max(MAX_DEPTH))),
      schemas: optional(z.enum(["all", "none"])),
    }),
  },
  responses: ok(
    "Every retained schema, and the timeline of the table's commits",
    historyReplyShape,
  ),
});

export const historyRoutes = ({ workspace }: Services) =>
  newRouter().openapi(history, async (c) => {
    const table = await workspace.open(c.req.param("id"));
    const { depth, schemas: wanted } = c.req.valid("query");
    const timeline = await readHistory(table, { depth, signal: c.req.raw.signal });
    const schemas = wanted === "none" ? undefined : table.metadata.schemas;
    return reply(c, { schemas, ...timeline }, 200);
  });
