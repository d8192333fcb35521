import type { Lineage } from "@bergscope/core/shapes";
import type { Lane } from "../lanes.ts";
import type { Pair } from "../selection.ts";

/** More would be too small to read on a slide. */
const MOST_STAGES = 16;
const MOST_LANES = 60;

const changesWithin = ({ events }: Lineage, first: number, last: number) =>
  events.some(({ stage }) => stage >= Math.max(first, 1) && stage <= last);

export function lanesWithin(lanes: readonly Lane[], first: number, last: number): Lane[] {
  const changed = lanes.filter(({ field }) => changesWithin(field, first, last));
  return (lanes.length > MOST_LANES && changed.length ? changed : lanes).slice(0, MOST_LANES);
}

/**
 * What a figure shows: everything, if that fits. Else the stages from A to B, the latest first to
 * stay, and the lanes that change in them.
 */
export function excerptOf(stageCount: number, lanes: readonly Lane[], { a, b }: Pair) {
  const [from, last] =
    stageCount <= MOST_STAGES ? [0, stageCount - 1] : [Math.min(a, b), Math.max(a, b)];
  const first = Math.max(from, last - MOST_STAGES + 1);
  return { first, last, lanes: lanesWithin(lanes, first, last) };
}
