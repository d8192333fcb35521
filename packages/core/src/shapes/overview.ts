import { z } from "zod";
import { healthFindingShape } from "./health.ts";
import { typedShape } from "./inspection.ts";
import { settingsShape } from "./preview.ts";
import { problemShape } from "./problem.ts";
import { snapshotIdShape } from "./schema.ts";
import { snapshotShape, totalsShape } from "./table.ts";

const sums = { files: z.number(), records: z.number(), bytes: z.number() };
const path = z.array(z.string());

const specShape = z.object({
  specId: z.int(),
  isCurrent: z.boolean(),
  /** A `fieldId` is that of the source column, and `path` its latest name. */
  fields: z.array(z.object({ name: z.string(), transform: z.string(), fieldId: z.int(), path })),
  /** Live data files. Null while that is unknown. */
  files: z.number().nullable(),
});

const refStateShape = z.object({
  name: z.string(),
  type: z.enum(["branch", "tag"]),
  snapshotId: snapshotIdShape,
  /** Of its snapshot. Null if that is missing. */
  sequenceNumber: z.number().nullable(),
  /** A branch's commits that main lacks. Null for a tag, and where expiry has hidden the fork. */
  ahead: z.int().nullable(),
  /** From when expiring snapshots removes it. Null for never. */
  expiresMs: z.number().nullable(),
  /** What a branch keeps of its history when snapshots are expired. */
  keeps: z.object({ ageMs: z.number(), atLeast: z.number() }).nullable(),
});

const countedShape = z.object({
  ...sums,
  formats: z.array(z.string()),
  /** Files of at least `minBytes` and under `maxBytes`. */
  sizes: z.array(
    z.object({
      minBytes: z.number(),
      maxBytes: z.number().nullable(),
      files: z.number(),
      bytes: z.number(),
    }),
  ),
  /** For each spec with live files. One that does not partition has a single partition. */
  specs: z.array(
    z.object({ specId: z.int(), partitions: z.number(), ...sums, largestBytes: z.number() }),
  ),
  /** The six partitions with the most bytes, each with a value for each of its spec's `fields`. */
  largest: z.array(z.object({ specId: z.int(), values: z.array(typedShape), ...sums })),
});

export const overviewShape = z
  .object({
    /** The current snapshot. */
    lastCommit: snapshotShape.nullable(),
    /** From its summary, until the manifests have been counted. */
    totals: totalsShape,
    /** Main's totals, oldest first. Of a long history, the highs and lows of each stretch of time. */
    growth: z.array(
      z.object({
        snapshotId: snapshotIdShape,
        sequenceNumber: z.number(),
        timestampMs: z.number(),
        ...totalsShape.shape,
      }),
    ),
    targetFileBytes: z.number(),
    smallFileBytes: z.number(),
    /** The current spec, and others with live files. Newest first. */
    specs: z.array(specShape),
    sortFields: z.array(settingsShape.shape.sortFields.element.extend({ path })),
    properties: settingsShape.shape.properties,
    refs: z.array(refStateShape),
    /** How far the count of the data manifests has come. `read` includes unreadable ones. */
    manifests: z.object({ read: z.number(), total: z.number() }),
    /** What the data manifests say. Null until all have been read, or if none can be. */
    counted: countedShape.nullable(),
    /** Worst first. Before the count is complete, those that the metadata and the manifest list show. */
    findings: z.array(healthFindingShape),
    /** By a finding's code, the Spark SQL that mends it. */
    remedies: z.record(z.string(), z.string()),
    /** Some live files are left out. */
    isPartial: z.boolean(),
    /** The manifest list, or each manifest, that could not be read. */
    unreadable: z.array(problemShape),
    notices: z.array(problemShape),
  })
  .meta({ id: "Overview" });
export type Overview = z.infer<typeof overviewShape>;
export type CountedFiles = z.infer<typeof countedShape>;

export const sizedFilesShape = z.object({
  files: z.array(
    z.object({ path: z.string(), manifest: z.string(), ...sums }).omit({ files: true }),
  ),
  unreadable: z.array(problemShape),
  next: z.string().nullable(),
});
export type SizedFiles = z.infer<typeof sizedFilesShape>;
