import type { Version } from "@bergscope/core/shapes";
import { scaleLinear } from "d3-scale";

const LABELLED = 46;
const WIDEST = 84;
const APART = 14;
const BAR = 4;

export interface Mark {
  index: number;
  x: number;
}

type Timed = Pick<Version, "timestampMs" | "operations">;

export const changesSchema = ({ operations }: Timed) =>
  operations.includes("schema") || operations.includes("create");

/** Taller where commits followed each other more closely. Heights are from 0.2 to 1. */
function densityBars(versions: Timed[], xOf: (index: number) => number) {
  const size = Math.ceil(BAR / (xOf(1) - xOf(0)));
  const paces = Array.from({ length: Math.ceil((versions.length - 1) / size) }, (_, bar) => {
    const [first, last] = [bar * size, Math.min((bar + 1) * size, versions.length - 1)];
    const span = (versions[last]?.timestampMs ?? 0) - (versions[first]?.timestampMs ?? 0);
    return { index: first, x: xOf(first), pace: -Math.log(Math.max(span, 1) / (last - first)) };
  });
  const all = paces.map(({ pace }) => pace);
  const height = scaleLinear([Math.min(...all), Math.max(...all)], [0.2, 1]);
  return paces.map(({ pace, ...mark }) => ({ ...mark, height: height(pace) }));
}

/** A mark for each version while they fit; then a density strip on which the diamonds stay. */
export function layoutMarks(versions: Timed[], width: number) {
  const steps = Math.max(versions.length - 1, 1);
  const step = Math.min((width - LABELLED) / steps, WIDEST);
  const x = scaleLinear([0, steps], [LABELLED / 2, LABELLED / 2 + step * steps]).clamp(true);
  const isDense = step < APART;
  const marks: Mark[] = [];
  for (const [index, version] of versions.entries()) {
    const isApart = x(index) - (marks.at(-1)?.x ?? -Infinity) >= APART / 2;
    if (!isDense || (changesSchema(version) && isApart)) marks.push({ index, x: x(index) });
  }
  return {
    marks,
    bars: isDense && step > 0 ? densityBars(versions, x) : [],
    isLabelled: step >= LABELLED,
    step,
    xOf: (index: number) => x(index),
    indexAt: (position: number) => Math.min(Math.round(x.invert(position)), versions.length - 1),
  };
}
