import type { Overview } from "@bergscope/core/shapes";
import { scaleLinear, scaleUtc } from "d3-scale";
import { curveStepAfter, line } from "d3-shape";
import { colour, Words, widthOf } from "../../figure/parts.tsx";
import type { Text } from "../../i18n/text.ts";
import { DAY_MS } from "../../lib/time-units.ts";

export const MEASURES = ["records", "bytes", "dataFiles"] as const;
export type Measure = (typeof MEASURES)[number];
export type Point = Overview["growth"][number];

export const PLOT_HEIGHT = 168;
const [TOP, BOTTOM] = [16, PLOT_HEIGHT - 26];
const SMALL = { size: 11, tone: "text-3" };

export const amountText = (measure: Measure, value: number | null, { format }: Text) =>
  measure === "bytes" ? format.bytes(value) : format.compact(value);

/** A time as exactly as it takes to tell those of this span apart. */
export function momentText(ms: number, spanMs: number, text: Text): string {
  if (spanMs > 300 * DAY_MS) return text.format.date(ms);
  return spanMs > 3 * DAY_MS ? text.format.monthDay(ms) : text.format.time(ms);
}

export function growthLayout(points: Point[], measure: Measure, width: number, text: Text) {
  // A commit whose clock went back is drawn at its parent's time.
  let latest = Number.NEGATIVE_INFINITY;
  const times = points.map(({ timestampMs }) => (latest = Math.max(latest, timestampMs)));
  const values = points.flatMap((point) => point[measure] ?? []);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const labelled = (from: number) => {
    const y = scaleLinear([from, Math.max(high, from + 1)], [BOTTOM, TOP]).nice(3);
    const ticks = y.ticks(3).filter(Number.isInteger);
    return { y, ticks: ticks.map((value) => ({ value, label: amountText(measure, value, text) })) };
  };
  // A change too slight for the labels to show is not magnified.
  const close = labelled(low);
  const isTold =
    low < high && new Set(close.ticks.map(({ label }) => label)).size === close.ticks.length;
  const { y, ticks } = isTold ? close : labelled(0);
  const last = amountText(measure, points.at(-1)?.[measure] ?? null, text);
  const left = Math.max(...ticks.map(({ label }) => widthOf(label, SMALL))) + 12;
  const right = width - widthOf(last) - 14;
  const x = scaleUtc([times[0] ?? 0, latest], [left, right]);
  const places = times.map((time, at) =>
    latest > (times[0] ?? 0) ? x(time) : left + ((right - left) * at) / (times.length - 1),
  );
  return {
    points,
    measure,
    width,
    x,
    y,
    ticks,
    left,
    places,
    last,
    spanMs: latest - (times[0] ?? 0),
  };
}
export type GrowthLayout = ReturnType<typeof growthLayout>;

/** The first commit's time, and as many round ones as fit after it. */
function timeTicks({ x, left, width, points, spanMs }: GrowthLayout, text: Text) {
  const start = points[0]?.timestampMs ?? 0;
  const ticks = [{ at: left, label: momentText(start, spanMs, text), isFirst: true }];
  let free = left + widthOf(ticks[0]?.label ?? "", SMALL);
  for (const time of spanMs ? x.ticks(5) : []) {
    const label = spanMs < DAY_MS ? text.format.clock(+time) : momentText(+time, spanMs, text);
    const [at, half] = [x(time), widthOf(label, SMALL) / 2];
    const isTooFine = +time % (spanMs > 3 * DAY_MS ? DAY_MS : 60_000) !== 0;
    if (isTooFine || at - half < free + 16 || at + half > width) continue;
    ticks.push({ at, label, isFirst: false });
    free = at + half;
  }
  return ticks;
}

interface GrowthPlotProps {
  layout: GrowthLayout;
  /** The point that is being read. */
  active?: number;
  text: Text;
}

/** A total holds until the next commit, so the line moves in steps. An unknown one leaves a gap. */
export function GrowthPlot({ layout, active, text }: GrowthPlotProps) {
  const { points, measure, width, y, ticks, left, places, last } = layout;
  const path = line<Point>()
    .curve(curveStepAfter)
    .defined((point) => point[measure] !== null)
    .x((_, at) => places[at] ?? 0)
    .y((point) => y(point[measure] ?? 0));
  const dot = (at: number, tone: string) => {
    const value = points[at]?.[measure] ?? null;
    return value !== null && <circle cx={places[at]} cy={y(value)} r={3.5} fill={colour(tone)} />;
  };
  const lastValue = points.at(-1)?.[measure] ?? null;
  return (
    <>
      {ticks.map(({ value, label }) => (
        <g key={value}>
          <path d={`M${left} ${Math.round(y(value)) + 0.5}H${width}`} stroke={colour("border")} />
          <Words x={left - 8} y={y(value)} anchor="end" {...SMALL}>
            {label}
          </Words>
        </g>
      ))}
      {timeTicks(layout, text).map(({ at, label, isFirst }) => (
        <g key={at}>
          <path d={`M${Math.round(at) + 0.5} ${BOTTOM}v4`} stroke={colour("border-strong")} />
          <Words x={at} y={BOTTOM + 15} anchor={isFirst ? undefined : "middle"} {...SMALL}>
            {label}
          </Words>
        </g>
      ))}
      <path
        d={path(points) ?? ""}
        fill="none"
        stroke={colour("text-2")}
        strokeWidth={2}
        strokeLinejoin="round"
        strokeLinecap="round"
      />
      {dot(points.length - 1, "text-2")}
      {lastValue !== null && (
        <Words x={(places.at(-1) ?? 0) + 9} y={y(lastValue) - 8} size={11} strong>
          {last}
        </Words>
      )}
      {active !== undefined && (
        <>
          <path d={`M${places[active]} ${TOP}V${BOTTOM}`} stroke={colour("accent")} />
          {dot(active, "accent")}
        </>
      )}
    </>
  );
}
