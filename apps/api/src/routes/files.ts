import {
  inspectNode,
  listGroup,
  listManifestFiles,
  MAX_EARLIER,
  readTree,
  searchFiles,
} from "@bergscope/core";
import {
  filePageShape,
  fileSearchShape,
  inspectionShape,
  manifestPageShape,
  snapshotIdShape,
  treeShape,
} from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { integer, newRouter, optional, type Services, tableParams } from "../http/router.ts";

const moment = z.object({
  version: optional(z.string()).describe("A metadata file's name; the current one by default"),
  snapshot: optional(snapshotIdShape).describe("Instead of a version: the commit of this snapshot"),
});
const cursor = optional(z.string());
const given = z.string().min(1);

const asking = <Query extends z.ZodRawShape>(query: Query) => ({
  params: tableParams,
  query: moment.extend(query),
});

const tree = createRoute({
  method: "get",
  path: "/tables/{id}/tree",
  request: asking({
    earlier: optional(integer(z.int().min(0).max(MAX_EARLIER))).describe("Earlier versions to add"),
  }),
  responses: ok("The files that a commit added and reused", treeShape),
});

const manifests = createRoute({
  method: "get",
  path: "/tables/{id}/tree/manifests",
  request: asking({ group: given.describe("The key of one of the tree's groups"), cursor }),
  responses: ok("A page of a group's manifests", manifestPageShape),
});

const files = createRoute({
  method: "get",
  path: "/tables/{id}/tree/files",
  request: asking({ manifest: given.describe("A manifest's recorded path"), cursor }),
  responses: ok("A page of a manifest's files", filePageShape),
});

const search = createRoute({
  method: "get",
  path: "/tables/{id}/tree/search",
  request: asking({ text: given.describe("Any part of a path"), cursor }),
  responses: ok("Matching files, and how far the search has come", fileSearchShape),
});

const node = createRoute({
  method: "get",
  path: "/tables/{id}/tree/node",
  request: asking({
    path: given.describe("The recorded path of any file in the tree"),
    manifest: optional(z.string()).describe("The manifest that lists it, which spares a search"),
    offset: optional(integer()).describe("Which deletion vector of a Puffin file"),
  }),
  responses: ok("One file, decoded", inspectionShape),
});

export const fileRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(tree, async (c) => {
      const { earlier, ...at } = c.req.valid("query");
      return reply(c, await readTree(await workspace.open(c.req.param("id")), at, earlier), 200);
    })
    .openapi(manifests, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await listGroup(table, c.req.valid("query")), 200);
    })
    .openapi(files, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await listManifestFiles(table, c.req.valid("query")), 200);
    })
    .openapi(search, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await searchFiles(table, c.req.valid("query"), c.req.raw.signal), 200);
    })
    .openapi(node, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await inspectNode(table, c.req.valid("query")), 200);
    });
