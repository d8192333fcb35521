import { describeSnapshots, listManifests } from "@bergscope/core";
import { manifestListShape, snapshotIdShape, snapshotListShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { newRouter, optional, type Services, tableParams } from "../http/router.ts";

const snapshots = createRoute({
  method: "get",
  path: "/tables/{id}/snapshots",
  request: { params: tableParams },
  responses: ok("Every retained snapshot, oldest first", snapshotListShape),
});

const manifests = createRoute({
  method: "get",
  path: "/tables/{id}/snapshots/{snapshotId}/manifests",
  request: {
    params: tableParams.extend({ snapshotId: snapshotIdShape }),
    query: z.object({ cursor: optional(z.string()) }),
  },
  responses: ok("A page of a snapshot's manifests", manifestListShape),
});

export const snapshotRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(snapshots, async (c) => {
      const { metadata } = await workspace.open(c.req.param("id"));
      return reply(c, { snapshots: describeSnapshots(metadata) }, 200);
    })
    .openapi(manifests, async (c) => {
      const { id, snapshotId } = c.req.valid("param");
      return reply(
        c,
        await listManifests(await workspace.open(id), snapshotId, c.req.valid("query").cursor),
        200,
      );
    });
