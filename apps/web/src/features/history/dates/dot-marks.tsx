import { colour } from "../../../figure/parts.tsx";
import { binned, type Dot, runsOf } from "./dots.ts";
import type { Series } from "./series.ts";

const KINDS = ["offMain", "compaction", "delete", "write"] as const;
export type DotKind = (typeof KINDS)[number];

export function kindOf({ commit: { onMain, operation } }: Dot): DotKind {
  if (!onMain) return "offMain";
  return operation === "replace" ? "compaction" : operation === "delete" ? "delete" : "write";
}

type Point = readonly [x: number, y: number];
const at = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** One path for all of them, since there can be a thousand. */
export function Shapes(props: { kind: DotKind; points: Point[]; tone: string; radius?: number }) {
  const { kind, points, tone, radius: r = 3 } = props;
  const outline =
    kind === "compaction"
      ? `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`
      : `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const isOpen = kind === "offMain" || kind === "delete";
  return (
    <path
      data-kind={kind}
      d={[...new Set(points.map(at))].map((point) => `M${point}${outline}`).join("")}
      fill={isOpen ? "none" : colour(tone)}
      stroke={isOpen ? colour(tone) : undefined}
      strokeWidth={1.25}
      strokeDasharray={kind === "offMain" ? "2 1.2" : undefined}
    />
  );
}

interface DotMarksProps {
  dots: readonly Dot[];
  series: readonly Series[];
  /** Joins each writer's ordinary commits. */
  isJoined?: boolean;
}

/** Beyond this many of a kind, dots are drawn smaller. */
const CROWD = 150;

/** The busiest writer lies lowest, so that it hides no other. */
export function DotMarks({ dots, series, isJoined }: DotMarksProps) {
  const layers = series
    .map(({ tone }, index) => ({ tone, own: dots.filter((dot) => dot.series === index) }))
    .sort((a, b) => b.own.length - a.own.length);
  return layers.map(({ tone, own }) => (
    <g key={tone} data-series={tone}>
      {KINDS.map((kind) => {
        const bins = binned(own.filter((dot) => kindOf(dot) === kind));
        const ends = bins.flatMap(({ extremes }) => extremes ?? []);
        if (!ends.length) return null;
        const tall = ends.filter(({ top, bottom }) => top[1] !== bottom[1]);
        const lines =
          isJoined && kind === "write"
            ? runsOf(bins)
            : tall.map(({ top, bottom }) => [top, bottom]);
        const points = ends.flatMap(({ top, bottom }) => [top, bottom]);
        return (
          <g key={kind}>
            <path
              d={lines.map((line) => `M${line.map(at).join("L")}`).join("")}
              fill="none"
              stroke={colour(tone)}
              strokeOpacity={0.4}
            />
            <Shapes {...{ kind, points, tone }} radius={ends.length > CROWD ? 2 : 3} />
          </g>
        );
      })}
    </g>
  ));
}
