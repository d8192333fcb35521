import { exportRowDiff, exportRows } from "@bergscope/core";
import { rowsFormatShape } from "@bergscope/core/shapes";
import { createRoute, z } from "@hono/zod-openapi";
import { diffQuery, diffRequestOf } from "../http/diff-query.ts";
import { download, downloaded } from "../http/download.ts";
import { newRouter, optional, type Services, tableParams } from "../http/router.ts";
import { scanQuery, scanRequestOf } from "../http/scan-query.ts";

const format = optional(rowsFormatShape).describe("By default, csv");

const rows = createRoute({
  method: "get",
  path: "/tables/{id}/rows/export",
  request: {
    params: tableParams,
    query: scanQuery.extend({
      format,
      file: optional(z.string()).describe("Only the data file with this recorded path"),
    }),
  },
  responses: downloaded("Every row that matches, streamed"),
});

const diff = createRoute({
  method: "get",
  path: "/tables/{id}/rows/diff/export",
  request: { params: tableParams, query: diffQuery.extend({ format }) },
  responses: downloaded("Every row that differs, streamed"),
});

export const rowExportRoutes = ({ workspace }: Services) =>
  newRouter()
    .openapi(rows, async (c) => {
      const { format = "csv", ...query } = c.req.valid("query");
      const table = await workspace.open(c.req.param("id"));
      const request = { ...scanRequestOf(query, c.req.raw), format };
      return download(
        c,
        workspace,
        table.handle.entry.name,
        format,
        await exportRows(table, request),
      );
    })
    .openapi(diff, async (c) => {
      const { format = "csv", ...query } = c.req.valid("query");
      const table = await workspace.open(c.req.param("id"));
      const request = { ...diffRequestOf(query, c.req.raw), format };
      return download(
        c,
        workspace,
        table.handle.entry.name,
        format,
        await exportRowDiff(table, request),
      );
    });
