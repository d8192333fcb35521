import { planErasure } from "@bergscope/core";
import { type ErasureProgress, erasureProgressShape, erasureShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { ok, reply } from "../http/replies.ts";
import { fieldParams, integer, newRouter, optional, type Services } from "../http/router.ts";

const DEFAULT_LIMIT = 100;
const DEFAULT_OPEN = 500;

const plan = createRoute({
  method: "get",
  path: "/tables/{id}/columns/{fieldId}/erasure",
  request: {
    params: fieldParams,
    query: z.object({ limit: optional(integer()), open: optional(integer()) }),
  },
  responses: ok(
    "Where a dropped field's values remain, and the SQL that removes them",
    erasureShape,
  ),
});

const progress = createRoute({
  method: "get",
  path: "/tables/{id}/columns/{fieldId}/erasure/progress",
  request: { params: fieldParams },
  responses: ok(
    "How far the oldest request for that plan has come, if one is under way",
    z.object({ progress: erasureProgressShape.nullable() }),
  ),
});

export function erasureRoutes({ workspace }: Services) {
  // A plan is one pass over one version. Made in steps, a busy table's would never end.
  const running = new Set<{ id: string; fieldId: number; progress?: ErasureProgress }>();
  return newRouter()
    .openapi(plan, async (c) => {
      const { id, fieldId } = c.req.valid("param");
      const { limit = DEFAULT_LIMIT, open = DEFAULT_OPEN } = c.req.valid("query");
      const run = { id, fieldId };
      const onProgress = (progress: ErasureProgress) => Object.assign(run, { progress });
      running.add(run);
      try {
        const options = { limit, open, onProgress, signal: c.req.raw.signal };
        return reply(c, await planErasure(await workspace.open(id), fieldId, options), 200);
      } finally {
        running.delete(run);
      }
    })
    .openapi(progress, (c) => {
      const { id, fieldId } = c.req.valid("param");
      const run = [...running].find((each) => each.id === id && each.fieldId === fieldId);
      return reply(c, { progress: run?.progress ?? null }, 200);
    });
}
