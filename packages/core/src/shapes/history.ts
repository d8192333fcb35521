import { z } from "zod";
import { problemShape } from "./problem.ts";
import { schemaShape, snapshotIdShape } from "./schema.ts";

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
  })
  .meta({ id: "Version" });
export type Version = z.infer<typeof versionShape>;

export const historyShape = z
  .object({
    /** Every retained schema. */
    schemas: z.array(schemaShape),
    /** One for each known metadata file, oldest first. The last is the current one. */
    versions: z.array(versionShape),
    /**
     * What lies before the first version: `none`, as it made the table; `more`, which a greater
     * `depth` reaches; or `lost`, as no retained file tells.
     */
    earlier: z.enum(["none", "more", "lost"]),
  })
  .meta({ id: "History" });
export type History = z.infer<typeof historyShape>;
