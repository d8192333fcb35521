import { z } from "zod";
import { problemShape } from "./problem.ts";
import { snapshotIdShape } from "./schema.ts";

export const holderKindShape = z.enum([
  "data",
  "equality-deletes",
  "position-deletes",
  "manifest",
  "manifest-list",
  "statistics",
  "metadata",
]);
export type HolderKind = z.infer<typeof holderKindShape>;

const holderShape = z.object({
  path: z.string(),
  /** False if it merely may hold the values. */
  certain: z.boolean(),
  /** The newest snapshot that has it, and for a data or delete file the manifest there. */
  snapshotId: snapshotIdShape.nullable(),
  manifest: z.string().nullable(),
});
export type Holder = z.infer<typeof holderShape>;

const holdersShape = z.object({
  kind: holderKindShape,
  /** How many hold the values, and how many more may. */
  holding: z.number(),
  unknown: z.number(),
  /** Up to the limit. */
  files: z.array(holderShape),
});
export type Holders = z.infer<typeof holdersShape>;

const stepShape = z.object({
  /** Spark SQL. */
  statements: z.array(z.string()),
  /** What they do, and then what they cost. */
  purpose: problemShape,
  costs: z.array(problemShape),
});
export type ErasureStep = z.infer<typeof stepShape>;

export const erasureShape = z
  .object({
    fieldId: z.int(),
    /** Null once no retained schema has the field. */
    path: z.array(z.string()).nullable(),
    /** Only the kinds of which there are any. */
    holders: z.array(holdersShape),
    /** The snapshots that keep any of those alive, newest first. */
    snapshotIds: z.array(snapshotIdShape),
    refs: z.array(
      z.object({
        name: z.string(),
        type: z.enum(["branch", "tag"]),
        /** Whether its own snapshot is one of those, or only an earlier one of a branch. */
        through: z.enum(["head", "history"]),
      }),
    ),
    steps: z.array(stepShape),
    /** All steps as one script, with their purposes and costs as comments. */
    script: z.string(),
    /** What stands in the way of the steps, or of their being enough. */
    warnings: z.array(problemShape),
    /** What no plan can reach. */
    limits: z.array(problemShape),
    checked: z.object({
      snapshots: z.number(),
      manifests: z.number(),
      /** Data and delete files, and those of them whose own schema was read. */
      files: z.number(),
      opened: z.number(),
      /** Those that a greater `open` would have opened too. */
      unopened: z.number(),
    }),
    /** False if anything could not be read. `unreadable` names each such file. */
    isComplete: z.boolean(),
    unreadable: z.array(problemShape),
  })
  .meta({ id: "Erasure" });
export type Erasure = z.infer<typeof erasureShape>;

export const erasureProgressShape = z.object({
  stage: z.enum(["lists", "manifests"]),
  read: z.number(),
  total: z.number(),
});
export type ErasureProgress = z.infer<typeof erasureProgressShape>;
