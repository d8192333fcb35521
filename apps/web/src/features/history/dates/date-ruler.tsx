import { colour, Words } from "../../../figure/parts.tsx";
import { useText } from "../../../i18n/text.ts";
import { ticksOf } from "./ticks.ts";
import type { TimeScale } from "./time-scale.ts";

interface DateRulerProps {
  scale: TimeScale;
  y: number;
  /** Before this time, snapshots have expired. */
  retainedFrom: number;
}

/** The date axis. Two strokes mark where a pause is cut out, and expired history is dashed. */
export function DateRuler({ scale, y, retainedFrom }: DateRulerProps) {
  const ticks = ticksOf(useText(), scale);
  const expired = retainedFrom > scale.from ? scale.x(retainedFrom) : 0;
  const cuts = scale.stretches.slice(1).map(({ left }, at) => {
    return (left + (scale.stretches[at]?.right ?? left)) / 2;
  });
  const marks = ticks.map(({ x }) => `M${x.toFixed(1)} 0v5`).join("");
  return (
    <g transform={`translate(0 ${y + 0.5})`} fill="none">
      <path d={`M0 0H${expired}`} stroke={colour("line")} strokeDasharray="3 3" />
      <path d={`M${expired} 0H${scale.width}`} stroke={colour("border-strong")} />
      <path d={marks} stroke={colour("line")} />
      {cuts.map((x) => (
        <g key={x} data-cut transform={`translate(${x} 0)`}>
          <path d="M-2 0h4" stroke={colour("bg")} strokeWidth={3} />
          <path d="M-5 5l5 -10M0 5l5 -10" stroke={colour("line")} />
        </g>
      ))}
      {ticks.map(({ x, middle, label, isDay }) => (
        <Words key={x} x={middle} y={14} anchor="middle" size={11} tone={isDay ? "text" : "text-3"}>
          {label}
        </Words>
      ))}
    </g>
  );
}
