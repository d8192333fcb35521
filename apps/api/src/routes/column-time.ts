import { readColumnCommits, readWriters } from "@bergscope/core";
import { columnCommitsShape, commitOrderShape, writersShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import {
  fieldParams,
  integer,
  newRouter,
  optional,
  type Services,
  tableParams,
} from "../http/router.ts";

const DEFAULT_COMMITS = 200;
const MAX_COMMITS = 1000;

const commits = createRoute({
  method: "get",
  path: "/tables/{id}/columns/{fieldId}/commits",
  request: {
    params: fieldParams,
    query: z.object({
      cursor: optional(z.string()),
      limit: optional(integer(z.int().min(1).max(MAX_COMMITS))),
      order: optional(commitOrderShape),
    }),
  },
  responses: ok(
    "A field's statistics in the data files that each commit added",
    columnCommitsShape,
  ),
});

const writers = createRoute({
  method: "get",
  path: "/tables/{id}/writers",
  request: { params: tableParams },
  responses: ok(
    "The engines that commit, and any sign that one writes an old schema",
    writersShape,
  ),
});

export const columnTimeRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(commits, async (c) => {
      const { id, fieldId } = c.req.valid("param");
      const { cursor, order, limit = DEFAULT_COMMITS } = c.req.valid("query");
      const options = { cursor, order, limit, signal: c.req.raw.signal };
      return reply(c, await readColumnCommits(await workspace.open(id), fieldId, options), 200);
    })
    .openapi(writers, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, { writers: await readWriters(table, c.req.raw.signal) }, 200);
    });
