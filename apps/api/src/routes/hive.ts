import { type HiveRequest, hiveComparison, hiveRewrites } from "@bergscope/core";
import { hiveComparisonShape, hiveRewritesShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { edit, requestOf } from "../http/change-request.ts";
import { jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, type Services, tableParams } from "../http/router.ts";

const turn = z
  .number()
  .optional()
  .describe(
    "For a schema that was current more than once: the latestMs of the stage that is meant",
  );

const subject = edit.extend({
  between: z
    .object({ from: z.int(), to: z.int(), fromMs: turn, toMs: turn })
    .optional()
    .describe("Two schema ids, in place of changes"),
});

const subjectOf = (body: z.infer<typeof subject>): HiveRequest => body.between ?? requestOf(body);

const partitionSchemaId = z
  .int()
  .optional()
  .describe(
    "As if the files lay in a partition made under this schema, and altered without CASCADE",
  );

const compare = createRoute({
  method: "post",
  path: "/tables/{id}/hive",
  request: { params: tableParams, body: jsonBody(subject.extend({ partitionSchemaId })) },
  responses: ok("Sampled files, read by Iceberg and by a simulated Hive 2.3", hiveComparisonShape),
});

const rewrites = createRoute({
  method: "post",
  path: "/tables/{id}/hive/rewrites",
  request: { params: tableParams, body: jsonBody(subject) },
  responses: ok(
    "The files that Hive would have to rewrite. Reads every manifest",
    hiveRewritesShape,
  ),
});

export const hiveRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(compare, async (c) => {
      const [table, body] = [await workspace.open(c.req.param("id")), c.req.valid("json")];
      return reply(c, await hiveComparison(table, subjectOf(body), body.partitionSchemaId), 200);
    })
    .openapi(rewrites, async (c) => {
      const table = await workspace.open(c.req.param("id"));
      return reply(
        c,
        await hiveRewrites(table, subjectOf(c.req.valid("json")), c.req.raw.signal),
        200,
      );
    });
