import { z } from "zod";
import { problemShape } from "./problem.ts";
import { originShape } from "./rows.ts";
import { cellShape, snapshotIdShape } from "./schema.ts";
import { fileNodeShape, listNodeShape, manifestNodeShape, metadataNodeShape } from "./tree.ts";

const count = z.number().nullable();

/** JSON text, so that 64-bit numbers stay exact. Bytes are in hex. */
const rawShape = z.object({ text: z.string(), truncated: z.boolean() });
export type Raw = z.infer<typeof rawShape>;
const raw = rawShape.nullable();

export const typedShape = z.object({ type: z.string(), value: cellShape });
export type TypedCell = z.infer<typeof typedShape>;

/** Null is unknown. A bound has the type that it was written as. */
const bounds = { lower: typedShape.nullable(), upper: typedShape.nullable() };

const partitionField = { name: z.string(), transform: z.string(), sourceIds: z.array(z.int()) };

const addedBy = z.object({ snapshotId: snapshotIdShape.nullable(), sequenceNumber: z.number() });

const columnFactsShape = z.object({
  id: z.int(),
  /** Today's names from the root, or the last that a dropped field had. */
  path: z.array(z.string()),
  type: z.string().nullable(),
  /** dropped: not in today's schema. reserved: one of Iceberg's own. unknown: in no schema. */
  status: z.enum(["current", "dropped", "reserved", "unknown"]),
  /** How a read fills it from this file. Null if the file's own columns are not known. */
  origin: originShape.shape.kind.nullable(),
  storedPath: z.array(z.string()).nullable(),
  storedType: z.string().nullable(),
  ...bounds,
  nulls: count,
  values: count,
});
export type ColumnFacts = z.infer<typeof columnFactsShape>;

const storedColumnShape = z.object({
  id: z.int().nullable(),
  path: z.array(z.string()),
  type: z.string(),
});
export type StoredColumn = z.infer<typeof storedColumnShape>;

const metadataInspection = z.object({
  kind: z.literal("metadata"),
  node: metadataNodeShape,
  facts: z
    .object({
      formatVersion: z.int(),
      timestampMs: z.number(),
      snapshotId: snapshotIdShape.nullable(),
      snapshots: z.number(),
      schemas: z.number(),
      lastColumnId: z.int(),
      partitionFields: z.array(z.object(partitionField)),
    })
    .nullable(),
  raw,
});

const listInspection = z.object({
  kind: z.literal("list"),
  node: listNodeShape,
  parentId: snapshotIdShape.nullable(),
  timestampMs: z.number(),
  schemaId: z.int().nullable(),
  summary: z.record(z.string(), z.string()),
  raw,
});

const manifestInspection = z.object({
  kind: z.literal("manifest"),
  node: manifestNodeShape,
  addedBy,
  bytes: z.number(),
  specId: z.int(),
  entries: z.object({ added: count, existing: count, deleted: count }),
  partitions: z.array(z.object({ ...partitionField, ...bounds, containsNull: z.boolean() })),
  raw,
});

const fileInspection = z.object({
  kind: z.literal("file"),
  node: fileNodeShape,
  manifest: manifestNodeShape,
  addedBy,
  /** The schema that its own columns show it was written under, if one fits. */
  schemaId: z.int().nullable(),
  partition: z.array(z.object({ ...partitionField, ...typedShape.shape })),
  columns: z.array(columnFactsShape),
  /** A data file's own columns, parents first. Null if they cannot be read. */
  stored: z
    .object({ by: z.enum(["id", "name", "position"]), columns: z.array(storedColumnShape) })
    .nullable(),
  /** Why a sound file's rows cannot be shown. */
  notPreviewable: problemShape.nullable(),
  /** The snapshot at which the rows route reads it. Null if that cannot be done. */
  rowsAt: snapshotIdShape.nullable(),
  equalityIds: z.array(z.int()),
  referencedFile: z.string().nullable(),
  /** The delete files that a read of this one consults. */
  deletes: z.object({
    first: z.array(fileNodeShape),
    count,
    problem: problemShape.nullable(),
  }),
  raw,
});

export const inspectionShape = z
  .discriminatedUnion("kind", [
    metadataInspection,
    listInspection,
    manifestInspection,
    fileInspection,
  ])
  .meta({ id: "Inspection" });
export type Inspection = z.infer<typeof inspectionShape>;
export type InspectionOf<Kind extends Inspection["kind"]> = Extract<Inspection, { kind: Kind }>;
