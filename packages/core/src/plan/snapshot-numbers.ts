import type { TableMetadata } from "../metadata/model.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";

/**
 * The page calls a snapshot by its sequence number, and SQL by its id. Where SQL gave the number,
 * this says which id was meant. It takes the table as stored, since a pending snapshot has another
 * id in each plan.
 */
export function withMeantSnapshot(failure: Problem, { snapshots }: TableMetadata): Problem {
  if (failure.code !== "snapshot_not_found") return failure;
  const snapshotId = `${failure.params.snapshotId}`;
  // In format v1, every snapshot has the number 0.
  const meant = snapshots.find(({ sequenceNumber: own }) => own > 0 && `${own}` === snapshotId);
  if (!meant) return failure;
  return {
    ...problem("snapshot_by_number", { snapshotId, meantId: meant.id }),
    code: failure.code,
  };
}
