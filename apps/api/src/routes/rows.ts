import { readRows } from "@bergscope/core";
import { rowsShape, snapshotIdShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";

const DEFAULT_LIMIT = 100;

const query = z.object({
  snapshot: optional(snapshotIdShape),
  ref: optional(z.string()).describe("A branch or a tag"),
  asOf: optional(z.string()).describe("An ISO time, or milliseconds since 1970"),
  schema: optional(integer()).describe(
    "Read under this schema instead of the one Iceberg would use",
  ),
  file: optional(z.string()).describe(
    "Only the data file with this recorded path; repeat it with a cursor",
  ),
  manifest: optional(z.string()).describe("The manifest that lists `file`, which spares a search"),
  limit: optional(integer(z.int().min(1).max(1000))),
  cursor: optional(z.string()),
  unreadable: optional(z.enum(["fail", "report"])).describe(
    "With report, damaged files are listed and the rest is read",
  ),
});

const rows = createRoute({
  method: "get",
  path: "/tables/{id}/rows",
  request: { params: tableParams, query },
  responses: ok("A page of rows, with deletes applied", rowsShape),
});

export const rowRoutes = ({ workspace }: Services) =>
  newRouter().openapi(rows, async (c) => {
    const { snapshot, schema, unreadable, limit = DEFAULT_LIMIT, ...rest } = c.req.valid("query");
    const request = {
      ...rest,
      limit,
      signal: c.req.raw.signal,
      snapshotId: snapshot,
      schemaId: schema,
      reportUnreadable: unreadable === "report",
    };
    return reply(c, await readRows(await workspace.open(c.req.param("id")), request), 200);
  });
