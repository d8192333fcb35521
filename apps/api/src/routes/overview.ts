import { listFilesBySize, readOverview } from "@bergscope/core";
import { overviewShape, sizedFilesShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";

const overview = createRoute({
  method: "get",
  path: "/tables/{id}/overview",
  request: {
    params: tableParams,
    query: z.object({
      manifestLimit: optional(integer()).describe("Read no more data manifests than this"),
    }),
  },
  responses: ok("Totals, growth, file sizes, partitions, settings and findings", overviewShape),
});

const files = createRoute({
  method: "get",
  path: "/tables/{id}/overview/files",
  request: {
    params: tableParams,
    query: z.object({
      minBytes: optional(integer()).describe("Files of at least this size"),
      maxBytes: optional(integer()).describe("Files under this size"),
      cursor: optional(z.string()),
    }),
  },
  responses: ok("A page of the live data files in a range of sizes", sizedFilesShape),
});

export const overviewRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(overview, async (c) => {
      const options = { ...c.req.valid("query"), signal: c.req.raw.signal };
      return reply(c, await readOverview(await workspace.open(c.req.param("id")), options), 200);
    })
    .openapi(files, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await listFilesBySize(table, c.req.valid("query"), c.req.raw.signal), 200);
    });
