import type { SnapshotInfo } from "@bergscope/core/shapes";
import type { Branch } from "../engine/branches.ts";

export interface GraphNode {
  snapshot: SnapshotInfo;
  column: number;
  lane: number;
}

/** A snapshot stands one column after its parent, in the lane of the first branch that has it. */
export function graphOf(branches: Pick<Branch, "line">[]): GraphNode[] {
  const nodes = new Map<string, GraphNode>();
  let lane = 0;
  for (const { line } of branches) {
    const placed = nodes.size;
    for (const [column, snapshot] of line.toReversed().entries())
      if (!nodes.has(snapshot.id)) nodes.set(snapshot.id, { snapshot, column, lane });
    if (nodes.size > placed) lane++;
  }
  return [...nodes.values()];
}
