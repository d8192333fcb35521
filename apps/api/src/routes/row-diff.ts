import { diffRows } from "@bergscope/core";
import { rowDiffShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { diffQuery, diffRequestOf } from "../http/diff-query.ts";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";

const MAX_LIMIT = 1000;

const diff = createRoute({
  method: "get",
  path: "/tables/{id}/rows/diff",
  request: {
    params: tableParams,
    query: diffQuery.extend({
      cursor: optional(z.string()),
      limit: optional(integer(z.int().min(1).max(MAX_LIMIT))),
    }),
  },
  responses: ok("A page of the rows that differ. It may be empty, and have a next", rowDiffShape),
});

export const rowDiffRoutes = ({ workspace }: Services) =>
  newRouter().openapi(diff, async (c) => {
    const { limit = MAX_LIMIT, ...query } = c.req.valid("query");
    const request = { ...diffRequestOf(query, c.req.raw), limit };
    return reply(c, await diffRows(await workspace.open(c.req.param("id")), request), 200);
  });
