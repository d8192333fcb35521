import { z } from "zod";
import { differenceShape } from "./difference.ts";
import { healthFindingShape } from "./health.ts";
import { stageShape } from "./history.ts";
import { problemShape } from "./problem.ts";
import { tableEntryShape, totalsShape } from "./table.ts";

const inventoryTableShape = tableEntryShape
  .extend({
    /** From its current metadata file. Null until that is read, and if it cannot be. */
    summary: z
      .object({
        formatVersion: z.int(),
        lastCommitMs: z.number(),
        totals: totalsShape,
        /** Worst first, and only those that need no manifest. */
        findings: z.array(healthFindingShape),
      })
      .nullable(),
    problem: problemShape.nullable(),
  })
  .meta({ id: "InventoryTable" });
export type InventoryTable = z.infer<typeof inventoryTableShape>;

const when = {
  tableId: z.string(),
  timestampMs: z.number(),
  /** The name of the metadata file that it made. Null if that is gone: it was then made by this time. */
  version: z.string().nullable(),
};

const recentChangeShape = z
  .discriminatedUnion("kind", [
    z.object({
      ...when,
      kind: z.literal("schema"),
      from: stageShape,
      to: stageShape,
      /** The first few of `count`. */
      differences: z.array(differenceShape),
      count: z.int(),
    }),
    /** The partition or sort fields as text, empty for none. */
    z.object({ ...when, kind: z.enum(["spec", "sort"]), from: z.string(), to: z.string() }),
  ])
  .meta({ id: "RecentChange" });
export type RecentChange = z.infer<typeof recentChangeShape>;

const progress = {
  /** False while tables are still being listed or read. */
  complete: z.boolean(),
  /** Of the tables listed so far, those that have been read and those that could not be. */
  counts: z.object({ listed: z.int(), read: z.int(), failed: z.int() }),
  /** Sources and namespaces that could not be listed. */
  problems: z.array(problemShape),
};

export const inventoryShape = z
  .object({
    ...progress,
    /** Nothing was read before this time. */
    sinceMs: z.number(),
    /** Given as `after`, it leaves out the tables that are as they were. */
    revision: z.string(),
    /** Whether `tables` is all of them, rather than those that changed. */
    isWhole: z.boolean(),
    tables: z.array(inventoryTableShape),
    recent: z.object({
      /** Newest first. */
      changes: z.array(recentChangeShape),
      /** False while older metadata files are being read, for the time of a change. */
      complete: z.boolean(),
      /** Why a table's changes may be missing. */
      problems: z.array(problemShape),
    }),
  })
  .meta({ id: "Inventory" });
export type Inventory = z.infer<typeof inventoryShape>;

const columnMatchShape = z.object({
  tableId: z.string(),
  fieldId: z.int(),
  /** `former` if an earlier name of a current column fits best. */
  state: z.enum(["current", "former", "dropped"]),
  /** The table's catalog, namespace and name. */
  table: z.array(z.string()),
  /** The latest ones. */
  path: z.array(z.string()),
  type: z.string(),
  /** The earlier path or the doc that fits, if the latest path does not fit as well. */
  formerPath: z.array(z.string()).nullable(),
  doc: z.string().nullable(),
  /** When it lost that name or was dropped, if that is known yet. */
  untilMs: z.number().nullable(),
});
export type ColumnMatch = z.infer<typeof columnMatchShape>;

export const searchResultShape = z
  .object({
    ...progress,
    /** Best first. */
    tables: z.array(inventoryTableShape),
    columns: z.array(columnMatchShape),
    /** How many match, whatever the limit. */
    matches: z.object({ tables: z.int(), current: z.int(), former: z.int(), dropped: z.int() }),
  })
  .meta({ id: "SearchResult" });
export type SearchResult = z.infer<typeof searchResultShape>;
