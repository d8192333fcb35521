import type { FileNode, ListNode, ManifestNode, MetadataNode, Tree } from "@bergscope/core/shapes";
import { scaleLinear } from "d3-scale";
import { type Branch, type BranchGroup, keyOf } from "./branches.ts";

export const CARD = 52;
const SLIM = 28;
const FILE_GAP = 6;
const ROW_GAP = 16;
/** The middle of the first row. */
export const HEAD = 48;
export const EARLIER_TOP = 196;

export type Item =
  | { kind: "metadata"; node: MetadataNode }
  | { kind: "list"; node: ListNode }
  | { kind: "manifest"; node: ManifestNode }
  | { kind: "file"; node: FileNode }
  | { kind: "more-files"; manifest: ManifestNode; shown: FileNode[] }
  | { kind: "more-manifests"; group: BranchGroup }
  /** The manifests that the starting snapshot listed, and this one does not. */
  | { kind: "dropped"; count: number; snapshotId: string };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Placed = Item &
  Box & {
    key: string;
    state: "added" | "reused" | "removed" | "earlier";
    /** The keys of the nodes that point to it. */
    parents: string[];
  };

export interface Layout {
  nodes: Placed[];
  columns: Pick<Box, "x" | "width">[];
  /** Around the reused manifests of a new list. */
  frame: Box | undefined;
  /** The key of the list that they are reused from, if it is drawn. */
  baseList: string | undefined;
  /** Where the earlier versions end. */
  earlierBottom: number;
  width: number;
  height: number;
}

export const NARROWEST = 704;
export const WIDEST = 1160;

/** The left and right edges of the four columns, for three widths. */
const edgesAt = scaleLinear<number[]>(
  [NARROWEST, 836, WIDEST],
  [
    [0, 152, 166, 316, 352, 508, 532, NARROWEST],
    [0, 166, 190, 352, 412, 588, 628, 836],
    [0, 210, 260, 470, 570, 800, 880, WIDEST],
  ],
).clamp(true);

function columnsFor(width: number) {
  const edges = edgesAt(width).map(Math.round);
  const column = (index: number) => {
    const [x = 0, right = 0] = edges.slice(index * 2);
    return { x, width: right - x };
  };
  return [column(0), column(1), column(2), column(3)] as const;
}

type Columns = ReturnType<typeof columnsFor>;

export const middleOf = ({ y, height }: Box) => y + height / 2;
const bottomOf = (boxes: Box[], least = 0) =>
  Math.max(least, ...boxes.map((it) => it.y + it.height));

export const hasCaption = ({ content, problem, expired }: FileNode) =>
  content !== "data" || problem !== null || expired;

function placeBranch({ manifest, files }: Branch, top: number, columns: Columns, list: string) {
  const { path, state, listed, liveFiles, problem, expired } = manifest;
  const leaf = { ...columns[3], y: 0, height: SLIM, parents: [path] };
  const leaves = files.map((node): Placed => {
    const height = hasCaption(node) ? CARD : SLIM;
    return { ...leaf, kind: "file", node, key: keyOf(node), state: node.state, height };
  });
  if (!problem && !expired && (listed?.count ?? Math.max(liveFiles ?? 1, 1)) > files.length) {
    leaves.push({
      ...leaf,
      kind: "more-files",
      manifest,
      shown: files,
      key: `+${path}`,
      state: "reused",
    });
  }
  const height = leaves.reduce((sum, each) => sum + each.height + FILE_GAP, -FILE_GAP);
  let y = top + Math.max(CARD - height, 0) / 2;
  for (const each of leaves) {
    each.y = y;
    y += each.height + FILE_GAP;
  }
  const middle = top + Math.min(Math.max(height, CARD) / 2, HEAD);
  const box = { ...columns[2], y: middle - CARD / 2, height: CARD };
  const own: Placed = {
    ...box,
    kind: "manifest",
    node: manifest,
    key: path,
    state,
    parents: [list],
  };
  return [own, ...leaves];
}

function placeGroups(groups: BranchGroup[], columns: Columns, list: string): Placed[] {
  const nodes: Placed[] = [];
  const nextTop = () => bottomOf(nodes, -ROW_GAP) + ROW_GAP;
  for (const group of groups) {
    for (const branch of group.branches)
      nodes.push(...placeBranch(branch, nextTop(), columns, list));
    if (group.count <= group.branches.length) continue;
    const box = { ...columns[2], y: nextTop(), height: SLIM };
    const { key, state } = group;
    nodes.push({ ...box, kind: "more-manifests", group, key: `+${key}`, state, parents: [list] });
  }
  return nodes;
}

/** The version on view, then the earlier ones. Versions that share a list point to one node. */
function placeVersions(tree: Tree, columns: Columns, isAddedOnly: boolean): Placed[] {
  const nodes: Placed[] = [];
  const versions = [tree, ...(isAddedOnly ? [] : tree.earlier)];
  for (const [index, { metadata, list }] of versions.entries()) {
    const y = index ? EARLIER_TOP + (index - 1) * (CARD + ROW_GAP) : HEAD - CARD / 2;
    const row = { y, height: CARD };
    const state = index ? "earlier" : tree.isCommit ? "added" : "reused";
    const key = metadata.path;
    if (nodes.some((each) => each.key === key)) continue;
    nodes.push({
      ...columns[0],
      ...row,
      kind: "metadata",
      node: metadata,
      key,
      state,
      parents: [],
    });
    if (!list || (isAddedOnly && list.state !== "added")) continue;
    const shared = nodes.find((each) => each.key === list.path);
    const follows = index > 1 && versions[index - 1]?.list?.path === list.path;
    if (shared?.state === "earlier" && shared.parents.length === 1 && follows) {
      shared.y += (CARD + ROW_GAP) / 2;
    }
    if (shared) shared.parents.push(key);
    else {
      const own = { key: list.path, state: index ? "earlier" : list.state } as const;
      nodes.push({ ...columns[1], ...row, kind: "list", node: list, ...own, parents: [key] });
    }
  }
  return nodes;
}

interface LayoutOptions {
  width: number;
  isAddedOnly: boolean;
  /** The layout before, whose manifests are to hold still while they start within `slack`. */
  still?: { layout: Layout; anchor: "first" | "last"; slack: number };
}

function shiftOf(nodes: Placed[], still: LayoutOptions["still"]): number {
  const least = nodes[0] ? HEAD - middleOf(nodes[0]) : 0;
  const before = new Map(still?.layout.nodes.map(({ key, y }) => [key, y]));
  const shifts = nodes.flatMap(({ kind, key, y }) => {
    const was = before.get(key);
    return kind === "manifest" && was !== undefined ? [was - y] : [];
  });
  const shift = shifts.at(still?.anchor === "first" ? 0 : -1) ?? least;
  return shift < least || shift > (still?.slack ?? 0) ? least : shift;
}

function placeDropped(tree: Tree, below: Placed[], columns: Columns, from?: string): Placed[] {
  const { removed, baseSnapshotId: snapshotId } = tree;
  if (!removed.manifests || !snapshotId) return [];
  // Clear of the frame's caption.
  const y = Math.max(bottomOf(below) + 2.5 * ROW_GAP, EARLIER_TOP);
  const box = { ...columns[2], y, height: CARD };
  const item = { kind: "dropped", count: removed.manifests, snapshotId } as const;
  return [{ ...box, ...item, key: "-dropped", state: "removed", parents: from ? [from] : [] }];
}

export function layoutTree(tree: Tree, groups: BranchGroup[], options: LayoutOptions): Layout {
  const columns = columnsFor(options.width);
  const versions = placeVersions(tree, columns, options.isAddedOnly);
  const below = placeGroups(groups, columns, tree.list?.path ?? "");
  const shift = shiftOf(below, options.still);
  for (const node of below) node.y += shift;
  const reused = below.filter(({ x, state }) => x === columns[2].x && state === "reused");
  const top = (reused[0]?.y ?? 0) - 8;
  const frame = { x: columns[2].x - 10, y: top, width: columns[2].width + 20 };
  const isFramed = reused.length > 0 && tree.list?.state === "added";
  const earlierBottom = bottomOf(versions);
  const baseList = tree.earlier.find(({ list }) => list?.snapshotId === tree.baseSnapshotId)?.list
    ?.path;
  if (!options.isAddedOnly) below.push(...placeDropped(tree, below, columns, baseList));
  return {
    nodes: [...versions, ...below],
    columns: [...columns],
    frame: isFramed ? { ...frame, height: bottomOf(reused) + 8 - top } : undefined,
    baseList,
    earlierBottom,
    width: columns[3].x + columns[3].width,
    height: Math.max(bottomOf(below) + 36, earlierBottom + 84),
  };
}
