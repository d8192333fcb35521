import { linkHorizontal } from "d3-shape";
import { type Box, type Layout, middleOf, type Placed } from "./layout.ts";

const RADIUS = 8;
const ORDER = ["earlier", "removed", "reused", "added", "selected"] as const;

interface Edge {
  key: string;
  d: string;
  state: (typeof ORDER)[number];
}

const curve = (from: Box, x: number, y: number) =>
  linkHorizontal()({ source: [from.x + from.width, middleOf(from)], target: [x, y] }) ?? "";

/** Manifests hang on one trunk, which stays legible however many there are. */
function elbow(from: Box, to: Box): string {
  const [left, top, bottom] = [from.x + from.width, middleOf(from), middleOf(to)];
  const x = (left + to.x) / 2 - 3;
  const r = Math.min(RADIUS, (bottom - top) / 2);
  return `M${left} ${top}H${x - r}Q${x} ${top} ${x} ${top + r}V${bottom - r}Q${x} ${bottom} ${x + r} ${bottom}H${to.x}`;
}

/** In drawing order: the path to the selection comes last. */
export function edgesOf({ nodes, frame, baseList }: Layout, selected?: string) {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const onPath = new Set<Placed>();
  for (let at = byKey.get(selected ?? ""); at; at = byKey.get(at.parents[0] ?? "")) onPath.add(at);
  const edges = nodes.flatMap((to) =>
    to.parents.flatMap((key): Edge[] => {
      const from = byKey.get(key);
      if (!from) return [];
      const d =
        from.kind === "list" && to.kind !== "dropped"
          ? elbow(from, to)
          : curve(from, to.x, middleOf(to));
      const own = from.state === "earlier" ? "earlier" : to.state;
      return [
        {
          key: `${key}\n${to.key}`,
          d,
          state: onPath.has(from) && onPath.has(to) ? "selected" : own,
        },
      ];
    }),
  );
  const base = byKey.get(baseList ?? "");
  if (base && frame) {
    const y = Math.max(frame.y + 16, Math.min(middleOf(base), frame.y + frame.height - 16));
    edges.push({ key: "base", d: curve(base, frame.x, y), state: "earlier" });
  }
  return edges.sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

/** Where an arrow key leads: along the column, to the parent, or to the nearest child. */
export function neighbourOf(nodes: Placed[], from: Placed, key: string): Placed | undefined {
  const distance = (node: Placed) => Math.abs(middleOf(node) - middleOf(from));
  const leads: Record<string, (node: Placed) => boolean> = {
    ArrowUp: ({ x, y }) => x === from.x && y < from.y,
    ArrowDown: ({ x, y }) => x === from.x && y > from.y,
    ArrowLeft: (node) => from.parents.includes(node.key),
    ArrowRight: ({ parents }) => parents.includes(from.key),
  };
  return nodes.filter((node) => leads[key]?.(node)).sort((a, b) => distance(a) - distance(b))[0];
}
