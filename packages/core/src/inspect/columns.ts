import type { Table } from "../catalog/table.ts";
import { startCensus } from "../manifests/census.ts";
import { liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { tallied } from "../manifests/tally.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { kindOf } from "../problems/messages.ts";
import { BergscopeError, problem, problemOf } from "../problems/problem.ts";
import type { Census } from "../shapes/columns.ts";
import type { Problem } from "../shapes/problem.ts";

export interface CensusOptions {
  /** Stop after this many manifests. Those are not read again, so a caller can count in steps. */
  manifestLimit?: number;
  signal?: AbortSignal;
}

/** These concern one file. Any other fault of a store would be met again, slowly, for each manifest. */
const REMOTE_FILE_FAULTS = ["access_denied", "remote_failed"];

export function faultOfFile(error: unknown): Problem {
  const fault = problemOf(error);
  if (kindOf(fault.code) === "unreadable" || REMOTE_FILE_FAULTS.includes(fault.code)) return fault;
  throw error;
}

/**
 * What the current snapshot's manifests say of each field id. No data file is opened, and a
 * manifest that cannot be read is named and left out.
 */
export async function readCensus(
  table: Table,
  { manifestLimit, signal }: CensusOptions = {},
): Promise<Census> {
  const { files, metadata } = table;
  const snapshot = currentSnapshot(metadata);
  const list = await readManifestList(files, snapshot);
  const all = liveManifests(list, "data");
  const chosen = all.slice(0, manifestLimit);
  const census = startCensus(metadata);
  const unreadable: Problem[] = [];
  for await (const { tallies } of tallied(table, chosen, signal)) {
    const read = await tallies.catch((error) => void unreadable.push(faultOfFile(error)));
    for (const tally of read ?? []) census.add(tally);
  }
  // With nothing counted there is nothing to show but the cause.
  if (unreadable[0] && unreadable.length === all.length) throw new BergscopeError(unreadable[0]);
  const notices = shortfallOf(snapshot, list);
  if (unreadable.length) {
    notices.push(problem("census_partial", { count: unreadable.length, total: all.length }));
  }
  return {
    snapshotId: metadata.currentSnapshotId,
    manifests: { read: chosen.length, total: all.length },
    ...census.result(),
    isPartial: chosen.length < all.length || notices.length > 0,
    unreadable,
    notices,
  };
}
