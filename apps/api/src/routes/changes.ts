import { describeTable, exportChanges, exportConversion, previewChanges } from "@bergscope/core";
import {
  commitStatusShape,
  dialectShape,
  previewShape,
  scriptShape,
  sqlDialectShape,
  tableShape,
} from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { edit, requestOf } from "../http/change-request.ts";
import { created, jsonBody, ok, reply } from "../http/replies.ts";
import { newRouter, type Services, tableParams } from "../http/router.ts";

const sample = z
  .object({ files: z.int().min(0).max(8), rowsPerFile: z.int().min(1).max(125) })
  .partial()
  .describe(
    "One file for each schema that files were written under is always sampled, up to eight; more are added up to `files`. With 0, none is",
  );

const preview = createRoute({
  method: "post",
  path: "/tables/{id}/preview",
  request: {
    params: tableParams,
    body: jsonBody(
      edit.extend({
        base: z
          .string()
          .optional()
          .describe(
            "If the table was last read at this base, its source is not asked for a newer version",
          ),
        sample: sample.optional(),
        include: z.array(z.literal("hive")).optional(),
      }),
    ),
  },
  responses: ok(
    "The verdict, and the same rows before and after. Nothing is written",
    previewShape,
  ),
});

const commitId = z.string().min(1).max(200);

const commit = createRoute({
  method: "post",
  path: "/tables/{id}/commits",
  request: {
    params: tableParams,
    body: jsonBody(
      edit.extend({
        base: z.string(),
        commitId: commitId
          .optional()
          .describe("Chosen by the caller. The same id again applies nothing more"),
      }),
    ),
  },
  responses: created("The table after the commit", tableShape),
});

const settle = createRoute({
  method: "post",
  path: "/tables/{id}/commits/{commitId}/settle",
  request: { params: tableParams.extend({ commitId }) },
  responses: ok(
    "What became of a commit whose reply was lost. Once it is abandoned, it can never be applied",
    z.object({ status: commitStatusShape, table: tableShape }),
  ),
});

const script = createRoute({
  method: "post",
  path: "/tables/{id}/script",
  request: {
    params: tableParams,
    body: jsonBody(edit.extend({ dialect: dialectShape.default("spark") })),
  },
  responses: ok("The changes as a script for an engine. Nothing is written", scriptShape),
});

const conversion = createRoute({
  method: "post",
  path: "/tables/{id}/conversion-script",
  request: {
    params: tableParams,
    body: jsonBody(
      z.object({ fieldId: z.int(), type: z.string(), dialect: sqlDialectShape.default("spark") }),
    ),
  },
  responses: ok(
    "A script that gives a column another type: add, backfill, swap the names. Nothing is written",
    scriptShape,
  ),
});

export const changeRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(preview, async (c) => {
      const body = c.req.valid("json");
      return reply(
        c,
        await previewChanges(
          await workspace.openAt(c.req.param("id"), body.base),
          requestOf(body),
          {
            ...body,
            signal: c.req.raw.signal,
          },
        ),
        200,
      );
    })
    .openapi(commit, async (c) => {
      const body = c.req.valid("json");
      const table = await workspace.commit(
        c.req.param("id"),
        body.base,
        requestOf(body),
        body.commitId,
      );
      return reply(c, describeTable(table), 201);
    })
    .openapi(settle, async (c) => {
      const { id, commitId } = c.req.valid("param");
      const { status, table } = await workspace.settleCommit(id, commitId);
      return reply(c, { status, table: describeTable(table) }, 200);
    })
    .openapi(conversion, async (c) => {
      const { fieldId, type, dialect } = c.req.valid("json");
      const table = await workspace.open(c.req.param("id"));
      return reply(c, await exportConversion(table, fieldId, type, dialect), 200);
    })
    .openapi(script, async (c) => {
      const body = c.req.valid("json");
      return reply(
        c,
        await exportChanges(await workspace.open(c.req.param("id")), requestOf(body), body.dialect),
        200,
      );
    });
