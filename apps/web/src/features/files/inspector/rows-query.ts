import type { InspectionOf, TableDetail } from "@bergscope/core/shapes";
import type { RowsQuery } from "../../../api/rows.ts";

/** How to read a file's rows under today's schema, if they can be read. */
export const rowsQueryOf = (
  table: TableDetail,
  { node, rowsAt }: InspectionOf<"file">,
): RowsQuery | undefined =>
  rowsAt
    ? {
        snapshot: rowsAt,
        schema: String(table.currentSchemaId),
        file: node.path,
        manifest: node.manifest,
      }
    : undefined;
