import { reviewRehearsalShape, reviewRequestShape, reviewShape } from "@bergscope/core/shapes";
import { createRoute } from "@hono/zod-openapi";
import { created, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, type Services } from "../http/router.ts";

const request = { body: jsonBody(reviewRequestShape) };

const review = createRoute({
  method: "post",
  path: "/reviews",
  request,
  responses: ok("A verdict on each statement of a script. Nothing is written", reviewShape),
});

const rehearse = createRoute({
  method: "post",
  path: "/reviews/rehearsals",
  request,
  responses: created(
    "Sandbox copies of the script's tables, with its changes committed",
    reviewRehearsalShape,
  ),
});

export const reviewRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(review, async (c) => {
      const { sql, ...options } = c.req.valid("json");
      return reply(
        c,
        await workspace.review([{ sql }], { ...options, signal: c.req.raw.signal }),
        200,
      );
    })
    .openapi(rehearse, async (c) => {
      const { sql, ...options } = c.req.valid("json");
      return reply(c, await workspace.rehearseScripts([{ sql }], options), 201);
    });
