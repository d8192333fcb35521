import { Words, widthOf } from "../../../figure/parts.tsx";
import { useText } from "../../../i18n/text.ts";
import { STORED_WIDTH } from "../timeline/layout.ts";
import { DateRuler } from "./date-ruler.tsx";
import type { Dates } from "./dates.ts";
import { DotMarks } from "./dot-marks.tsx";
import type { Dot } from "./dots.ts";
import { rowY, rulerY } from "./strip.ts";
import type { TimeScale } from "./time-scale.ts";
import { writerName } from "./words.ts";

interface StripProps {
  dates: Dates;
  dots: readonly Dot[];
}

/** A row of snapshots for each writer, over the date axis. */
export const StripDrawing = ({ dates, dots, scale }: StripProps & { scale: TimeScale }) => (
  <>
    <DotMarks dots={dots} series={dates.series} />
    <DateRuler scale={scale} y={rulerY(dates)} retainedFrom={dates.retainedFrom} />
  </>
);

/** Beside each row, its writer and how many snapshots it shows. */
export function RowNames({ dates, dots }: StripProps) {
  const text = useText();
  return dates.series.map(({ writer, tone }, row) => {
    const name = writerName(text, writer);
    const count = text.format.count(dots.filter(({ series }) => series === row).length);
    const look = { y: rowY(row), size: 11, tone: "text-2" };
    return (
      <g key={tone}>
        <title>{name}</title>
        <Words {...look} x={8} room={STORED_WIDTH - 14 - widthOf(count, look)}>
          {name}
        </Words>
        <Words {...look} x={STORED_WIDTH - 8} anchor="end">
          {count}
        </Words>
      </g>
    );
  });
}
