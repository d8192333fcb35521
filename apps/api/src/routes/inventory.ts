import { inventoryShape, searchResultShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services } from "../http/router.ts";

const CHANGES = { usual: 20, most: 1000 };
const MATCHES = { usual: 10_000, most: 100_000 };

const inventory = createRoute({
  method: "get",
  path: "/inventory",
  request: {
    query: z.object({
      after: optional(z.string()).describe("The `revision` of an earlier reply"),
      changes: optional(integer(z.int().min(0).max(CHANGES.most))).describe(
        `How many recent changes to give; ${CHANGES.usual} by default`,
      ),
      first: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe("The ids of tables to read before the others"),
      fresh: optional(z.enum(["true", "false"])).describe(
        "With true, every source is listed and read again",
      ),
    }),
  },
  responses: ok(
    "Every table's summary and the recent changes, as far as they are read. Ask again until `complete`",
    inventoryShape,
  ),
});

const search = createRoute({
  method: "get",
  path: "/search",
  request: {
    query: z.object({
      q: z.string().describe("Part of a name, a path or a doc, in any letter case"),
      limit: optional(integer(z.int().min(1).max(MATCHES.most))).describe(
        `For the tables, and for the columns of each state; ${MATCHES.usual} by default`,
      ),
    }),
  },
  responses: ok("What matches among the tables that are read so far", searchResultShape),
});

export const inventoryRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(inventory, async (c) => {
      const { after, changes = CHANGES.usual, first = [], fresh } = c.req.valid("query");
      const request = { after, changes, first: [first].flat(), refresh: fresh === "true" };
      return reply(c, await workspace.inventory.read(request), 200);
    })
    .openapi(search, async (c) => {
      const { q, limit = MATCHES.usual } = c.req.valid("query");
      return reply(c, await workspace.inventory.search(q, limit), 200);
    });
