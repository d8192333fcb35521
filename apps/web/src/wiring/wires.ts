import { fieldsById, typeLabel } from "@bergscope/core/pure";
import type { Origin, Schema, StoredColumn } from "@bergscope/core/shapes";
import { linkHorizontal } from "d3-shape";

export const ROW_HEIGHT = 26;
export const ROW_PITCH = 32;

/** A column on either side of a wiring. */
export interface WiredColumn {
  id: number | null;
  path: string[];
  type: string;
  /** Among its siblings, from 1. Given only where position decides the wiring. */
  position?: number;
}

export interface TargetColumn extends WiredColumn {
  /** The index of the source column that fills it. */
  from?: number;
  /** What fills it when no column does. */
  filler?: "absent" | "default" | "partition";
  /** Whether the read gives it another column's values. */
  isWrong?: boolean;
  /** Whether it reads NULL in place of its default. */
  lacksDefault?: boolean;
  /** Whether it stays on show when the columns that match are folded. */
  isPinned?: boolean;
}

export interface Wires {
  sources: WiredColumn[];
  targets: TargetColumn[];
}

/** A file's columns wired to a schema's, as Iceberg reads them. */
export function wireById(
  sources: StoredColumn[],
  schema: Schema,
  originOf: (id: number) => Origin["kind"] | null | undefined,
): Wires {
  const indexes = new Map(sources.map(({ id }, index) => [id, index]));
  const targets = [...fieldsById(schema)].map(([id, { path, field }]): TargetColumn => {
    const column = { id, path, type: typeLabel(field.type) };
    const [from, origin] = [indexes.get(id), originOf(id)];
    if (origin === "partition" || origin === "default") return { ...column, filler: origin };
    if (from === undefined && field["initial-default"] !== undefined) {
      return { ...column, filler: "default" };
    }
    return from === undefined ? { ...column, filler: "absent" } : { ...column, from };
  });
  return { sources, targets };
}

const parentsOf = (columns: WiredColumn[]) =>
  new Set(
    columns.flatMap(({ path }) => path.map((_, depth) => JSON.stringify(path.slice(0, depth)))),
  );

/** Leaves out the pairs that agree in name and type, and counts them. A field keeps its parents. */
export function withoutMatches({ sources, targets }: Wires): Wires & { matches: number } {
  const agrees = ({ from = -1, path, type, isWrong, isPinned }: TargetColumn) =>
    !isWrong &&
    !isPinned &&
    sources[from]?.path.at(-1) === path.at(-1) &&
    sources[from]?.type === type;
  const read = new Set(targets.filter(agrees).map(({ from }) => from));
  const aboveSources = parentsOf(sources.filter((_, index) => !read.has(index)));
  const aboveTargets = parentsOf(targets.filter((target) => !agrees(target)));
  const folds = (target: TargetColumn) =>
    agrees(target) &&
    !aboveTargets.has(JSON.stringify(target.path)) &&
    !aboveSources.has(JSON.stringify(sources[target.from ?? -1]?.path));
  const folded = new Set(targets.filter(folds).map(({ from }) => from));
  const kept = [...sources.keys()].filter((index) => !folded.has(index));
  return {
    sources: sources.filter((_, index) => !folded.has(index)),
    targets: targets
      .filter((target) => !folds(target))
      .map((target) => ({ ...target, from: target.from && kept.indexOf(target.from) })),
    matches: folded.size,
  };
}

/** These rows of both sides, and whichever other sources those targets read. */
export function sliceWires({ sources, targets }: Wires, start: number, end: number): Wires {
  const sliced = targets.slice(start, end);
  const read = new Set(sliced.map(({ from }) => from));
  const kept = [...sources.keys()].filter(
    (index) => (index >= start && index < end) || read.has(index),
  );
  return {
    sources: kept.flatMap((index) => sources[index] ?? []),
    targets: sliced.map((target) => ({
      ...target,
      from: target.from && kept.indexOf(target.from),
    })),
  };
}

export const middleOf = (row: number) => row * ROW_PITCH + ROW_HEIGHT / 2;

/** The point at this fraction of the way along that wire, as "x y". */
export function pointOnWire(from: number, to: number, width: number, fraction: number): string {
  const [t, u] = [fraction, 1 - fraction];
  const x = width * (1.5 * t * u + t ** 3);
  return `${x} ${middleOf(from) + (middleOf(to) - middleOf(from)) * (3 * u * t * t + t ** 3)}`;
}

/** From a source's row to a target's, across a gap of this width. */
export const wirePath = (from: number, to: number, width: number): string =>
  linkHorizontal()({ source: [0, middleOf(from)], target: [width, middleOf(to)] }) ?? "";
