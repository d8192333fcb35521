import type { Inspection, Tree } from "@bergscope/core/shapes";
import { useEffect, useMemo, useRef, useState } from "react";
import type { NodeAddress } from "../../../api/tree.ts";
import { branchesOf, keyOf } from "./branches.ts";
import { type Layout, layoutTree } from "./layout.ts";

/** With the server's own limits, this keeps the tree under 200 nodes. */
const MOST_OPENED = 8;

export type AtMoment<Reply> = Reply & { at: string };

interface Room {
  width: number;
  /** How far down the manifests may start, in order to hold still. */
  slack: number;
  isAddedOnly: boolean;
}

/** The tree's layout. What was inspected stays open, so that no node moves from under the pointer. */
export function useLayout(
  tree: AtMoment<Tree>,
  selected: AtMoment<Inspection> | undefined,
  { width, slack, isAddedOnly }: Room,
) {
  const [inspected, setInspected] = useState<AtMoment<Inspection>[]>([]);
  if (selected && !inspected.includes(selected)) {
    const others = inspected.filter(({ at }) => at === selected.at);
    const place = others.findIndex(({ node }) => keyOf(node) === keyOf(selected.node));
    setInspected(
      (place < 0 ? [...others, selected] : others.with(place, selected)).slice(-MOST_OPENED),
    );
  }
  const drawn = useRef<{ layout: Layout; at: string }>(undefined);
  const groups = useMemo(() => {
    const own = inspected.filter(({ at }) => at === tree.at);
    return branchesOf(tree, own, isAddedOnly);
  }, [tree, inspected, isAddedOnly]);
  const layout = useMemo(() => {
    const before = drawn.current;
    // New manifests come on top, so between versions it is the oldest that holds still.
    const anchor = before?.at === tree.at ? "first" : "last";
    const still = before && ({ layout: before.layout, anchor, slack } as const);
    return layoutTree(tree, groups, { width, isAddedOnly, still });
  }, [tree, groups, isAddedOnly, width, slack]);
  useEffect(() => {
    drawn.current = { layout, at: tree.at };
  }, [layout, tree.at]);
  return { layout, groups };
}

/** The node that is selected. */
export function currentOf(layout: Layout, address?: NodeAddress, selected?: Inspection) {
  return [address, selected?.node].flatMap((node) =>
    layout.nodes.filter(({ key }) => node && key === keyOf(node)),
  )[0];
}
