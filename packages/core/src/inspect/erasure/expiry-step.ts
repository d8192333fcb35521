import type { QualifiedName } from "../../catalog/names.ts";
import type { SnapshotRef, TableMetadata } from "../../metadata/model.ts";
import { problem } from "../../problems/problem.ts";
import type { ErasureStep } from "../../shapes/erasure.ts";
import { expirable } from "../health/retention.ts";
import { call } from "../spark-calls.ts";
import type { Survey } from "./survey.ts";

export interface Expiry {
  /** The tags that earlier steps drop, and the branches that they commit to. */
  released: string[];
  /** Whether those steps leave snapshots that hold the values, whose ids are not known yet. */
  takesAllHistory: boolean;
  removesSchemas: boolean;
}

export function expiryStep(
  table: QualifiedName,
  metadata: TableMetadata,
  { keeping, outside }: Survey,
  { released, takesAllHistory, removesSchemas }: Expiry,
  now: number,
): ErasureStep {
  // The arguments take the place of the table's retention, and not of a branch's own.
  const properties = {
    ...metadata.properties,
    "history.expire.max-snapshot-age-ms": String(takesAllHistory ? 0 : now),
    "history.expire.min-snapshots-to-keep": "1",
  };
  const refs = new Map([...metadata.refs].filter(([name]) => !released.includes(name)));
  const byAge = expirable({ ...metadata, properties, refs }, now);
  const lost = new Set([...byAge.snapshots.map(({ id }) => id), ...keeping]);
  const hasOwnRetention = [...metadata.refs.values()].some(keepsHistory);
  const isByName = keeping.size > 0 && (!takesAllHistory || hasOwnRetention);
  const args = [
    `older_than => TIMESTAMP '${takesAllHistory ? "9999-01-01" : "1970-01-02"} 00:00:00'`,
    "retain_last => 1",
    ...(isByName ? [`snapshot_ids => ARRAY(${[...keeping].join(", ")})`] : []),
    ...(removesSchemas ? ["clean_expired_metadata => true"] : []),
  ];
  const counts = { lost: lost.size, total: metadata.snapshots.length };
  return {
    statements: [call(table, "expire_snapshots", ...args)],
    purpose: problem("erase_expire", {}),
    costs: [
      problem(takesAllHistory ? "erase_cost_all_history" : "erase_cost_some_history", counts),
      ...(byAge.refs.length
        ? [problem("erase_cost_aged_refs", { refs: byAge.refs.join(", ") })]
        : []),
      ...(removesSchemas ? [problem("erase_cost_schemas", {})] : []),
      ...(outside ? [problem("erase_cost_outside", { files: outside })] : []),
    ],
  };
}

/** Whether a branch's own settings keep more than its current snapshot. */
export const keepsHistory = ({ maxSnapshotAgeMs, minSnapshotsToKeep = 1 }: SnapshotRef): boolean =>
  maxSnapshotAgeMs !== undefined || minSnapshotsToKeep > 1;
