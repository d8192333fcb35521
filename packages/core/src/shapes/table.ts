import { z } from "zod";
import { problemShape } from "./problem.ts";
import { schemaShape, snapshotIdShape } from "./schema.ts";

export const tableEntryShape = z
  .object({
    id: z.string(),
    /** The kind of its source: `sandbox`, `folder`, a catalog's type or a storage's scheme. */
    source: z.string(),
    /** The name of its catalog, of its source folder, or `sandbox`. */
    catalog: z.string(),
    /** That catalog's folder, file or address, which tells two of one name apart. */
    catalogLocation: z.string(),
    namespace: z.array(z.string()),
    name: z.string(),
    writable: z.boolean(),
  })
  .meta({ id: "TableEntry" });
export type TableEntry = z.infer<typeof tableEntryShape>;

export const tableListShape = z.object({
  tables: z.array(tableEntryShape),
  /** Sources and namespaces that could not be listed. */
  problems: z.array(problemShape),
  next: z.string().nullable(),
});
export type TableList = z.infer<typeof tableListShape>;

export const contentsShape = z.object({
  namespaces: z.array(z.array(z.string())),
  tables: z.array(tableEntryShape),
  next: z.string().nullable(),
  /** What the listing leaves out. */
  notices: z.array(problemShape).optional(),
});
export type Contents = z.infer<typeof contentsShape>;

/** What is remembered of a source: the body that opened it, less its secrets. */
export const savedSourceShape = z.union([
  z.object({ location: z.string() }),
  z.object({
    catalog: z.string(),
    properties: z.record(z.string(), z.string()).default({}),
    /** The names of the secrets that were left out. */
    secrets: z.array(z.string()).default([]),
  }),
]);

const openSourceShape = z.object({
  id: z.string(),
  label: z.string(),
  /** Whether it was named on the command line. */
  isGiven: z.boolean(),
  /** Null unless it will be opened again after a restart. */
  saved: savedSourceShape.nullable(),
  /** Why it did not open when it was last tried. */
  failure: problemShape.nullable(),
  notices: z.array(problemShape),
});
export type OpenSource = z.infer<typeof openSourceShape>;

export const sourceListShape = z.object({
  /** The open catalogs that are browsed one namespace at a time. */
  catalogs: z.array(z.object({ id: z.string(), name: z.string(), source: z.string() })),
  /** The names of the catalogs in the user's PyIceberg settings. */
  configured: z.array(z.string()),
  /** False where only the sources given at the start may be opened. */
  canOpen: z.boolean(),
  opened: z.array(openSourceShape),
  /** The table that the command line names, if it names no other. */
  startTableId: z.string().nullable(),
});
export type SourceList = z.infer<typeof sourceListShape>;

const count = z.number().nullable();

/** From a snapshot's summary; null where its writer recorded none. */
export const totalsShape = z.object({
  dataFiles: count,
  deleteFiles: count,
  records: count,
  bytes: count,
});
export type Totals = z.infer<typeof totalsShape>;

export const refShape = z.object({
  name: z.string(),
  type: z.enum(["branch", "tag"]),
  snapshotId: snapshotIdShape,
  /** Milliseconds, as digits. */
  maxRefAgeMs: z.string().optional(),
  maxSnapshotAgeMs: z.string().optional(),
  minSnapshotsToKeep: z.int().optional(),
});
export type Ref = z.infer<typeof refShape>;

export const tableShape = z
  .object({
    ...tableEntryShape.shape,
    base: z.string(),
    formatVersion: z.int(),
    uuid: z.string().nullable(),
    /** Where the table lies, and the location that its metadata records. */
    folder: z.string(),
    location: z.string(),
    /** Relative to `folder`. */
    metadataFile: z.string(),
    currentSchemaId: z.int(),
    currentSnapshotId: snapshotIdShape.nullable(),
    schema: schemaShape,
    schemaIds: z.array(z.int()),
    lastColumnId: z.int(),
    partitionFields: z.array(
      z.object({ name: z.string(), transform: z.string(), sourceId: z.int() }),
    ),
    refs: z.array(refShape),
    totals: totalsShape,
    readOnlyReason: problemShape.nullable(),
    /** What its source allows, if it is writable. */
    capabilities: z.object({
      insert: z.boolean(),
      /** A catalog makes the commit, and names the metadata file. */
      catalogCommit: z.boolean(),
      resetAndDelete: z.boolean(),
    }),
    /** For a rehearsal copy, the table whose files it shares, and its schema when it was copied. */
    rehearsalOf: z
      .object({
        catalog: z.string().optional(),
        namespace: z.array(z.string()),
        name: z.string(),
        schemaId: z.int(),
        snapshotId: snapshotIdShape.nullish(),
        /** Whether anything was rehearsed, and so there may be a script to export. */
        hasChanged: z.boolean(),
      })
      .nullable(),
    notices: z.array(problemShape),
    /** Other tables with files in the same folder. Each opens as a source by its `file`. */
    alternatives: z.array(
      z.object({ file: z.string(), uuid: z.string().nullable(), lastUpdatedMs: z.number() }),
    ),
  })
  .meta({ id: "Table" });
export type TableDetail = z.infer<typeof tableShape>;

export const snapshotShape = z
  .object({
    id: snapshotIdShape,
    parentId: snapshotIdShape.nullable(),
    sequenceNumber: z.number(),
    timestampMs: z.number(),
    /** append, replace, overwrite or delete; null where the writer recorded none. */
    operation: z.string().nullable(),
    /** The engine that its summary names, if any. */
    writer: z.string().nullable(),
    schemaId: z.int().nullable(),
    /** Whether it is the current snapshot or one of its ancestors. */
    onMain: z.boolean(),
    added: totalsShape,
    removed: totalsShape,
    totals: totalsShape,
  })
  .meta({ id: "Snapshot" });
export type SnapshotInfo = z.infer<typeof snapshotShape>;

export const snapshotListShape = z.object({ snapshots: z.array(snapshotShape) });
export type SnapshotList = z.infer<typeof snapshotListShape>;

/** unknown: a catalog was sent it, has not confirmed it, and does not show it yet. */
export const commitStatusShape = z.enum(["committed", "abandoned", "unknown"]);
export type CommitStatus = z.infer<typeof commitStatusShape>;
