import { z } from "zod";

const finding = <Code extends string, Members extends z.ZodRawShape>(
  code: Code,
  members: Members,
) =>
  z.object({
    code: z.literal(code),
    /** Greater is worse, among the findings of all tables. */
    severity: z.number(),
    ...members,
  });

/** At least this many, and at least this share of the number of data files. */
const amount = { files: z.int(), share: z.number() };

/** Something about a table that maintenance would mend. A table has at most one of each code. */
export const healthFindingShape = z
  .discriminatedUnion("code", [
    finding("dropped_values", {
      /** Each with the retained commits that added data files while the table had it. */
      columns: z.array(
        z.object({
          fieldId: z.int(),
          path: z.array(z.string()),
          commits: z.int(),
          /** The live data files with statistics for it. Absent if the manifests were not read. */
          liveFiles: z.number().optional(),
        }),
      ),
    }),
    finding("small_files", {
      /** A file under `bytes` is small. */
      threshold: z.object({ ...amount, bytes: z.number() }),
      dataFiles: z.number(),
      averageBytes: z.number(),
      /** The small files that share a partition with another. Null if only the summary was read. */
      mergeable: z.object({ files: z.number(), bytes: z.number() }).nullable(),
    }),
    finding("delete_files", {
      threshold: z.object(amount),
      dataFiles: z.number(),
      deleteFiles: z.number(),
    }),
    finding("many_manifests", {
      /** More than `manifests`, and at least `factor` times as many as are needed. */
      threshold: z.object({ manifests: z.int(), factor: z.number() }),
      manifests: z.int(),
      /** How many manifests of the target size would hold as much. */
      needed: z.int(),
      /** The specs whose manifests can be merged. */
      specIds: z.array(z.int()),
    }),
    finding("many_snapshots", {
      threshold: z.object({ expirable: z.int() }),
      snapshots: z.int(),
      /** Those that the table's own retention no longer keeps, and the time of the newest. */
      expirable: z.int(),
      newestExpirableMs: z.number(),
      /** Branches and tags past their own age, which expiring removes too. */
      expiredRefs: z.array(z.string()),
    }),
    finding("metadata_files_kept", {
      /** The length at which the metadata log is full, and starts to forget files. */
      threshold: z.object({ versions: z.int() }),
      versions: z.int(),
    }),
    finding("old_spec_files", {
      threshold: z.object({ files: z.int() }),
      dataFiles: z.number(),
      files: z.number(),
      specIds: z.array(z.int()),
    }),
    finding("stale_branches", {
      threshold: z.object({ days: z.int() }),
      /** Oldest first. `ahead` counts commits that main lacks; null if expiry has hidden that. */
      branches: z.array(
        z.object({ name: z.string(), lastCommitMs: z.number(), ahead: z.int().nullable() }),
      ),
    }),
  ])
  .meta({ id: "HealthFinding" });
export type HealthFinding = z.infer<typeof healthFindingShape>;
export type HealthCode = HealthFinding["code"];
export type HealthFindingOf<Code extends HealthCode> = Extract<HealthFinding, { code: Code }>;
