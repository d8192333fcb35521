import type { History } from "@bergscope/core/shapes";
import {
  type CSSProperties,
  type FocusEvent,
  lazy,
  Suspense,
  useMemo,
  useRef,
  useState,
} from "react";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import type { Dates } from "../dates/dates.ts";
import { stripHeight } from "../dates/strip.ts";
import type { LaneList } from "../use-lanes.ts";
import type { Selection } from "../use-selection.ts";
import { storedById } from "../wording.ts";
import { Axis } from "./axis.tsx";
import { LaneRow } from "./lane-row.tsx";
import { STORED_WIDTH } from "./layout.ts";
import { type Mark, marksByStage, type Zoom } from "./marks.ts";
import { StageHeadings } from "./stage-headings.tsx";
import styles from "./timeline.module.css";
import { useHeights } from "./use-heights.ts";
import { useTimelineWindow } from "./use-timeline-window.ts";

const DateAxis = lazy(async () => ({ default: (await import("../dates/date-axis.tsx")).DateAxis }));

/** Under banners, the panels below give way before fewer than this many show. */
const LEAST_LANES = 6;

interface TimelineProps {
  history: History;
  marks: readonly Mark[];
  census: CensusRead;
  selection: Selection;
  laneList: LaneList;
  /** Set to place stages and snapshots by their dates. */
  dates: Dates | undefined;
}

/** The browser takes what lies under a pinned edge for visible. */
function revealFocused({ target, currentTarget }: FocusEvent) {
  if (currentTarget.contains(target) && target.matches(":focus-visible")) {
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** Stages across, field ids down, snapshots below. Only what is in view is drawn. */
export function Timeline({ history, marks, census, selection, laneList, dates }: TimelineProps) {
  const { t } = useText();
  const { lanes } = laneList;
  const scroller = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState<Zoom>();
  const usual = useHeights();
  const axis = dates ? stripHeight(dates) + 1 : usual.axis;
  const heights = useMemo(() => ({ ...usual, axis }), [usual, axis]);
  const byStage = useMemo(
    () => marksByStage(zoom ? marks.slice(zoom[0], zoom[1] + 1) : marks, history.stages.length),
    [marks, zoom, history],
  );
  const { rows, labels, scale, ...frame } = useTimelineWindow(scroller, {
    history,
    lanes,
    byStage,
    zoom,
    selection,
    heights,
    dates,
  });
  const { edges, stages } = frame;
  const stored = useMemo(() => storedById(census.data), [census.data]);
  const { a, b } = selection.pair;
  const compared = history.stages.length > 1 && !selection.field ? [a, b] : [];
  const sizes = {
    "--labels": `${labels}px`,
    "--track": `${edges.at(-1)}px`,
    "--stored": `${STORED_WIDTH}px`,
    "--header": `${heights.header}px`,
    "--axis": `${heights.axis}px`,
    "--row-lane": `${heights.lane}px`,
  };
  const heightOf = (count: number) => Math.max(count, 1) * heights.lane + 10;
  const leastBody = heightOf(Math.min(lanes.length, LEAST_LANES));
  const bands = stages.map((stage) => (
    <div
      key={stage}
      className={styles.band}
      data-selected={compared.includes(stage) || undefined}
      style={{ left: edges[stage], width: (edges[stage + 1] ?? 0) - (edges[stage] ?? 0) }}
    />
  ));

  return (
    <section
      ref={scroller}
      aria-label={t("history.title")}
      className={styles.scroller}
      data-dated={dates ? true : undefined}
      style={{ minHeight: heights.header + leastBody + heights.axis + 1 }}
      onFocus={revealFocused}
    >
      <div
        className={styles.canvas}
        data-scrolled={frame.scrolled > 0 || undefined}
        style={sizes as CSSProperties}
      >
        <StageHeadings
          {...{ history, frame, bands, compared, census }}
          onChoose={selection.choose}
        />
        <div className={styles.body} style={{ height: heightOf(lanes.length) }}>
          <div aria-hidden className={cx(styles.row, styles.backdrop)}>
            <div className={styles.left} />
            <div className={styles.track}>{bands}</div>
            <div className={styles.right} />
          </div>
          {lanes.length === 0 && (
            <p className={styles.none}>
              {t(laneList.query.trim() ? "common.noMatches" : "history.noneChanged")}
            </p>
          )}
          <ul>
            {rows.map(({ index }) => {
              const lane = lanes[index];
              return (
                lane && (
                  <LaneRow
                    key={lane.field.id}
                    {...{ lane, frame, selection }}
                    top={index * heights.lane + 5}
                    stored={stored.get(lane.field.id)}
                    dataFiles={census.data?.dataFiles}
                    onFold={laneList.fold}
                  />
                )
              );
            })}
          </ul>
          <div aria-hidden className={styles.tints}>
            {bands.filter((_, at) => compared.includes(stages[at] ?? -1))}
          </div>
        </div>
        {dates && scale ? (
          <Suspense fallback={<div className={styles.axis} />}>
            <DateAxis {...{ history, dates, selection, scale }} />
          </Suspense>
        ) : (
          <Axis {...{ history, frame, bands, byStage, zoom }} marks={marks} onZoom={setZoom} />
        )}
      </div>
    </section>
  );
}
