import { z } from "zod";
import { digestOf } from "./base.ts";
import { MAIN, type TableMetadata } from "./model.ts";

/**
 * How a table was at one time, apart from its columns. Later versions still list its specs, orders
 * and snapshots, so ids and counts stand for those. Rehearsal copies store this, so it only gains
 * optional members.
 */
export const checkpointShape = z.object({
  formatVersion: z.int(),
  specId: z.int(),
  specCount: z.int(),
  sortOrderId: z.int(),
  snapshotCount: z.int(),
  properties: z.array(z.tuple([z.string(), z.string()])),
  refs: z.array(
    z.tuple([
      z.string(),
      z.object({
        type: z.enum(["branch", "tag"]),
        snapshotId: z.string(),
        maxRefAgeMs: z.string().optional(),
        maxSnapshotAgeMs: z.string().optional(),
        minSnapshotsToKeep: z.int().optional(),
      }),
    ]),
  ),
});
export type Checkpoint = z.infer<typeof checkpointShape>;

export const checkpointOf = (metadata: TableMetadata): Checkpoint => ({
  formatVersion: metadata.formatVersion,
  specId: metadata.defaultSpecId,
  specCount: metadata.specs.length,
  sortOrderId: metadata.defaultSortOrderId,
  snapshotCount: metadata.snapshots.length,
  properties: Object.entries(metadata.properties),
  refs: [...metadata.refs],
});

/** The table as it was at a checkpoint, with today's columns. */
export function metadataAt(metadata: TableMetadata, checkpoint: Checkpoint): TableMetadata {
  const refs = new Map(checkpoint.refs);
  return {
    ...metadata,
    formatVersion: checkpoint.formatVersion,
    specs: metadata.specs.slice(0, checkpoint.specCount),
    defaultSpecId: checkpoint.specId,
    defaultSortOrderId: checkpoint.sortOrderId,
    properties: Object.fromEntries(checkpoint.properties),
    snapshots: metadata.snapshots.slice(0, checkpoint.snapshotCount),
    currentSnapshotId: refs.get(MAIN)?.snapshotId ?? null,
    refs,
  };
}

const stateDigest = ({ formatVersion, specId, sortOrderId, properties, refs }: Checkpoint) =>
  digestOf([
    [formatVersion, specId, sortOrderId],
    properties.toSorted(),
    refs
      .map(([name, ref]) => [
        name,
        Object.entries(ref)
          .filter(([, value]) => value)
          .sort(),
      ])
      .sort(),
  ]);

export const hasChangedSince = (metadata: TableMetadata, checkpoint: Checkpoint): boolean =>
  stateDigest(checkpointOf(metadata)) !== stateDigest(checkpoint);
