import type { ExtractSchema } from "hono/types";
import { changeRoutes } from "./changes.ts";
import { columnTimeRoutes } from "./column-time.ts";
import { columnRoutes } from "./columns.ts";
import { diffRoutes } from "./diff.ts";
import { erasureRoutes } from "./erasure.ts";
import { fileRoutes } from "./files.ts";
import { historyRoutes } from "./history.ts";
import { hiveRoutes } from "./hive.ts";
import { inventoryRoutes } from "./inventory.ts";
import { matchRoutes } from "./match.ts";
import { overviewRoutes } from "./overview.ts";
import { reviewRoutes } from "./reviews.ts";
import { rowDiffRoutes } from "./row-diff.ts";
import { rowExportRoutes } from "./row-exports.ts";
import { rowRoutes } from "./rows.ts";
import { sandboxRoutes } from "./sandbox.ts";
import { snapshotRoutes } from "./snapshots.ts";
import { sourceRoutes } from "./sources.ts";
import { tableRoutes } from "./tables.ts";

export const RESOURCES = [
  tableRoutes,
  sourceRoutes,
  sandboxRoutes,
  snapshotRoutes,
  historyRoutes,
  columnRoutes,
  diffRoutes,
  fileRoutes,
  rowRoutes,
  rowDiffRoutes,
  rowExportRoutes,
  changeRoutes,
  hiveRoutes,
  inventoryRoutes,
  matchRoutes,
  reviewRoutes,
  overviewRoutes,
  columnTimeRoutes,
  erasureRoutes,
] as const;

type SchemaOf<Router> = Router extends unknown ? ExtractSchema<Router> : never;

/** What each route takes and gives, one member of the union for each resource. The page's client is typed by it. */
export type ApiSchema = SchemaOf<ReturnType<(typeof RESOURCES)[number]>>;
