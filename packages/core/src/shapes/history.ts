import { z } from "zod";
import { differenceKindShape, passedShape } from "./difference.ts";
import { problemShape } from "./problem.ts";
import { schemaShape, snapshotIdShape } from "./schema.ts";

export const addedSnapshotShape = z.object({
  id: snapshotIdShape,
  operation: z.string(),
  /** The branches that its commit is known to have put it on. A staged snapshot has none. */
  branches: z.array(z.string()),
});
export type AddedSnapshot = z.infer<typeof addedSnapshotShape>;

export const versionShape = z
  .object({
    /** The path as the metadata log records it. */
    file: z.string(),
    name: z.string(),
    /** As the name spells it: `v13` or `00013`. */
    number: z.string().nullable(),
    timestampMs: z.number(),
    /** False once the file is gone. */
    retained: z.boolean(),
    /** Why a file that is there could not be read. */
    problem: problemShape.nullable(),
    /** The schema and the snapshot that were current. Where no file tells, both are null. */
    schemaId: z.int().nullable(),
    snapshotId: snapshotIdShape.nullable(),
    /**
     * The chief thing that the commit did: create, copy, append, delete, overwrite, replace,
     * schema, rollback, spec, sort, expire, refs, upgrade, properties or unknown. An open set.
     */
    operation: z.string(),
    /** All that it is known to have done, the chief thing first. */
    operations: z.array(z.string()),
    /** The snapshots that it is known to have added, oldest first. A transaction can add several. */
    snapshots: z.array(addedSnapshotShape),
  })
  .meta({ id: "Version" });
export type Version = z.infer<typeof versionShape>;

/** A stretch of time in which one schema was current. A schema can have several. */
export const stageShape = z
  .object({
    schemaId: z.int(),
    /** The index of the version that began it, if the log shows that. Both times are then its. */
    version: z.int().nullable(),
    /** It began between these times. One or both may be unknown. */
    earliestMs: z.number().nullable(),
    latestMs: z.number().nullable(),
  })
  .meta({ id: "Stage" });
export type Stage = z.infer<typeof stageShape>;

export const fieldEventShape = z.object({
  /** The index of the stage that brought it. */
  stage: z.int(),
  kind: differenceKindShape,
  from: z.string().nullable(),
  to: z.string().nullable(),
  passed: passedShape.optional(),
  /** The field's name and type once it had happened. */
  name: z.string(),
  type: z.string(),
});
export type FieldEvent = z.infer<typeof fieldEventShape>;

export const lineageShape = z
  .object({
    id: z.int(),
    parentId: z.int().nullable(),
    /** As the latest stage that has the field knew it. */
    path: z.array(z.string()),
    type: z.string(),
    dropped: z.boolean(),
    /** Another field that had this one's name before this one was added. */
    namesakeId: z.int().nullable(),
    events: z.array(fieldEventShape),
  })
  .meta({ id: "Lineage" });
export type Lineage = z.infer<typeof lineageShape>;

export const tableEventShape = z
  .object({
    kind: z.enum(["rollback", "spec", "sort"]),
    /** Null if it was before the first known version. */
    timestampMs: z.number().nullable(),
    /** The index of the version that made it. Null if none is known to: the time is then a bound. */
    version: z.int().nullable(),
    /** Snapshot ids for a rollback; else partition or sort fields as text, empty for none. */
    from: z.string(),
    to: z.string(),
  })
  .meta({ id: "TableEvent" });
export type TableEvent = z.infer<typeof tableEventShape>;

const historyShape = z.object({
  /** One for each known metadata file, oldest first. The last is the current one. */
  versions: z.array(versionShape),
  /**
   * What lies before the first version: `none`, as it made the table; `more`, which a greater
   * `depth` reaches; or `lost`, as no retained file tells.
   */
  earlier: z.enum(["none", "more", "lost"]),
  /** Oldest first. Every retained schema has at least one, and the last is current. */
  stages: z.array(stageShape),
  /** Schemas that a version or a snapshot names, and that are no longer retained. */
  expiredSchemaIds: z.array(z.int()),
  /** Every field id of any stage: a parent, then its children, each in the order of their ids. */
  fields: z.array(lineageShape),
  events: z.array(tableEventShape),
});
export type History = z.infer<typeof historyShape>;

export const historyReplyShape = historyShape
  .extend({
    /** Every retained schema, unless `schemas=none` left them out. */
    schemas: z.array(schemaShape).optional(),
  })
  .meta({ id: "History" });
export type FullHistory = Required<z.infer<typeof historyReplyShape>>;
