import { countRows, explainScan, readRows } from "@bergscope/core";
import { rowCountShape, rowsShape, scanShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";
import { scanQuery, scanRequestOf } from "../http/scan-query.ts";

const DEFAULT_LIMIT = 100;

const pagedQuery = scanQuery.extend({
  cursor: optional(z.string()),
  unreadable: optional(z.enum(["fail", "report"])).describe(
    "With report, damaged files are listed and the rest is read",
  ),
});

const rows = createRoute({
  method: "get",
  path: "/tables/{id}/rows",
  request: {
    params: tableParams,
    query: pagedQuery.extend({
      file: optional(z.string()).describe(
        "Only the data file with this recorded path; repeat it with a cursor",
      ),
      manifest: optional(z.string()).describe(
        "The manifest that lists `file`, which spares a search",
      ),
      limit: optional(integer(z.int().min(1).max(1000))),
    }),
  },
  responses: ok("A page of rows, with deletes applied", rowsShape),
});

const count = createRoute({
  method: "get",
  path: "/tables/{id}/rows/count",
  request: { params: tableParams, query: pagedQuery },
  responses: ok(
    "The rows and row groups that about a second of searching went through",
    rowCountShape,
  ),
});

const scan = createRoute({
  method: "get",
  path: "/tables/{id}/scan",
  request: { params: tableParams, query: scanQuery },
  responses: ok(
    "What planning keeps of the data manifests and files. No data file is opened",
    scanShape,
  ),
});

export const rowRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(rows, async (c) => {
      const { limit = DEFAULT_LIMIT, ...query } = c.req.valid("query");
      const request = { ...scanRequestOf(query, c.req.raw), limit };
      return reply(c, await readRows(await workspace.open(c.req.param("id")), request), 200);
    })
    .openapi(count, async (c) => {
      const request = scanRequestOf(c.req.valid("query"), c.req.raw);
      return reply(c, await countRows(await workspace.open(c.req.param("id")), request), 200);
    })
    .openapi(scan, async (c) => {
      const request = scanRequestOf(c.req.valid("query"), c.req.raw);
      return reply(c, await explainScan(await workspace.open(c.req.param("id")), request), 200);
    });
