import type { Rows, SnapshotInfo, TableDetail } from "@bergscope/core/shapes";
import { request } from "../../../api/client.ts";

export interface Branch {
  name: string;
  /** Its snapshot, then that one's ancestors. */
  line: SnapshotInfo[];
  rows: Rows;
}

function lineFrom(id: string | null, snapshots: SnapshotInfo[]): SnapshotInfo[] {
  const snapshot = snapshots.find((each) => each.id === id);
  return snapshot ? [snapshot, ...lineFrom(snapshot.parentId, snapshots)] : [];
}

/** Each branch with what a reader of it gets, main first. */
export const branchesOf = (table: TableDetail, snapshots: SnapshotInfo[]): Promise<Branch[]> =>
  Promise.all(
    table.refs
      .filter(({ type }) => type === "branch")
      .sort((a, b) => Number(b.name === "main") - Number(a.name === "main"))
      .map(async ({ name, snapshotId }) => ({
        name,
        line: lineFrom(snapshotId, snapshots),
        rows: await request("GET /tables/:id/rows", { param: table, query: { ref: name } }),
      })),
  );
