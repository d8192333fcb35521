import { primitiveOf } from "@bergscope/core/pure";
import type { Cell, ColumnCommit } from "@bergscope/core/shapes";
import { scaleLinear, scaleUtc } from "d3-scale";
import { primitiveText } from "../../../../grid/value-text.ts";
import type { Text } from "../../../../i18n/text.ts";
import { DAY_MS } from "../../../../lib/time-units.ts";
import { type Measure, shareOf } from "./measures.ts";

/** Heights are shares of the plot's, from 0 at its foot to 1 at its top. */
export interface ValueAxis {
  heightsOf: (commit: ColumnCommit) => [low: number, high: number] | undefined;
  ticks: { height: number; label: string }[];
  /** Values are in order and evenly spaced, so distances mean nothing. */
  isRanked?: boolean;
}

const TICKS = 3;

const twice = (height: number | undefined): [number, number] | undefined =>
  height === undefined ? undefined : [height, height];

function sizeAxis({ format }: Text, commits: readonly ColumnCommit[]): ValueAxis {
  const most = commits.reduce((most, { bytes }) => Math.max(most, bytes ?? 0), TICKS);
  const scale = scaleLinear().domain([0, most]).nice(TICKS);
  return {
    heightsOf: ({ bytes }) => twice(bytes === null ? undefined : scale(bytes)),
    ticks: scale.ticks(TICKS).map((size) => ({ height: scale(size), label: format.bytes(size) })),
  };
}

const NUMBERS = ["int", "long", "float", "double", "decimal"];

/** Where a value lies on a line. NaN if its type has no line, or a double is too coarse for it. */
function positionOf(kind: string, cell: Cell): number {
  if (kind === "date" || kind.startsWith("timestamp"))
    return Date.parse(kind === "date" || kind.includes("tz") ? `${cell}` : `${cell}Z`);
  return NUMBERS.includes(kind) ? Number(cell) : Number.NaN;
}

const codePoints = (cell: Cell) => Array.from(`${cell}`, (letter) => letter.codePointAt(0) ?? 0);

/** In Iceberg's order. All of a column's decimals have one scale. */
function sortKeyOf(kind: string, cell: Cell): (number | bigint)[] {
  if (kind === "long" || kind === "decimal") return [BigInt(`${cell}`.replace(".", ""))];
  if (NUMBERS.includes(kind)) return [Number(cell)];
  // A year can have a sign, and more than four digits.
  const year = /^(date|timestamp)/.test(kind) ? [Number.parseInt(`${cell}`, 10)] : [];
  return [...year, ...codePoints(cell)];
}

function rankedLine(type: string, cells: Cell[]) {
  const { kind } = primitiveOf(type);
  const ordered = cells
    .map((cell) => ({ cell, key: sortKeyOf(kind, cell) }))
    .sort(({ key: a }, { key: b }) => {
      const at = a.findIndex((part, index) => part !== b[index]);
      if (at < 0) return a.length - b.length;
      return at >= b.length || (a[at] ?? 0) > (b[at] ?? 0) ? 1 : -1;
    })
    .map(({ cell }) => cell);
  const last = ordered.length - 1;
  const heights = new Map(ordered.map((cell, at) => [cell, last ? at / last : 0.5]));
  const heightOf = (cell: Cell) => heights.get(cell) ?? 0;
  const ticks = ordered
    .filter((_, at) => [0, last >> 1, last].includes(at))
    .map((cell) => ({ height: heightOf(cell), label: primitiveText(cell, type) }));
  return { heightOf, ticks, isRanked: last > 0 };
}

/** Below this share of their size, the values' spread is lost in a double and in a short label. */
const FINEST = 1e-9;

function lineOf({ language, format }: Text, type: string, cells: Cell[]) {
  const { kind } = primitiveOf(type);
  const positions = cells.map((cell) => positionOf(kind, cell));
  const [least, most] = [Math.min, Math.max].map((pick) =>
    positions.reduce((best, each) => pick(best, each), positions[0] ?? 0),
  ) as [number, number];
  const spread = most - least;
  if (!(Number.isFinite(spread) && spread > Math.abs(most) * FINEST))
    return rankedLine(type, cells);
  const scale = scaleLinear().domain([least, most]);
  const heightOf = (cell: Cell) => scale(positionOf(kind, cell));
  if (NUMBERS.includes(kind)) {
    scale.nice(TICKS);
    const size = Math.max(Math.abs(least), Math.abs(most));
    const notation = size >= 1e12 || size < 1e-4 ? "scientific" : "standard";
    const spell = new Intl.NumberFormat(language, { notation, maximumSignificantDigits: 12 })
      .format;
    const round = scale.ticks(TICKS).filter((tick) => !/int|long/.test(kind) || tick % 1 === 0);
    return { heightOf, ticks: round.map((tick) => ({ height: scale(tick), label: spell(tick) })) };
  }
  const all = scaleUtc().domain([least, most]).ticks(TICKS).map(Number);
  const times = all.filter((ms) => kind !== "date" || ms % DAY_MS === 0);
  const end = [DAY_MS, 60_000].findIndex((unit) => times.every((ms) => ms % unit === 0));
  const ticks = times.map((ms) => ({
    height: scale(ms),
    label: format.timestamp(ms).slice(end ? 5 : 0, [10, 16][end] ?? 19),
  }));
  return { heightOf, ticks };
}

function boundsAxis(text: Text, type: string, commits: readonly ColumnCommit[]): ValueAxis {
  const boundsOf = ({ lower, upper }: ColumnCommit) =>
    [lower, upper].filter((cell) => cell !== null);
  const { heightOf, ...axis } = lineOf(text, type, [...new Set(commits.flatMap(boundsOf))]);
  return {
    ...axis,
    heightsOf(commit) {
      const [low, high] = boundsOf(commit).map(heightOf);
      return low === undefined ? undefined : [low, high ?? low];
    },
  };
}

export function valueAxis(
  text: Text,
  measure: Measure,
  type: string,
  commits: readonly ColumnCommit[],
): ValueAxis {
  if (measure === "size") return sizeAxis(text, commits);
  if (measure === "bounds") return boundsAxis(text, type, commits);
  return {
    heightsOf: (commit) => twice(shareOf(commit)),
    ticks: [0, 0.5, 1].map((height) => ({ height, label: text.format.share(height) })),
  };
}
