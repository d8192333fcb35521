import type { History } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./axis.module.css";
import { AxisMark, Flag } from "./axis-mark.tsx";
import { binsOf, isLabelled, type Mark, type Zoom } from "./marks.ts";
import frameStyles from "./timeline.module.css";
import { type Span, useBrush } from "./use-brush.ts";
import type { Frame } from "./use-timeline-window.ts";

function Bin({ marks, onZoom }: { marks: Mark[]; onZoom: (zoom: Zoom) => void }) {
  const { t, format } = useText();
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return null;
  const label = t("history.axis.bin", {
    count: marks.length,
    from: format.time(first.timestampMs),
    to: format.time(last.timestampMs),
  });
  return (
    <button
      type="button"
      title={label}
      data-first={first.order}
      data-last={last.order}
      className={styles.bin}
      onClick={() => onZoom([first.order, last.order])}
    >
      <span className="visually-hidden">{label}</span>
      <Flag
        refs={marks.flatMap(({ refs }) => refs ?? [])}
        event={marks.find(({ event }) => event)?.event}
      />
      <span className={styles.pile} />
      <code aria-hidden>{marks.length}</code>
    </button>
  );
}

function marksUnder(span: Span, strip: Element): Zoom | undefined {
  const start = strip.getBoundingClientRect().left + span.left;
  const covered = [...strip.querySelectorAll<HTMLElement>("[data-first]")].filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    return right > start && left < start + span.width;
  });
  const [first, last] = [covered[0], covered.at(-1)];
  return first && last && [Number(first.dataset.first), Number(last.dataset.last)];
}

interface AxisProps {
  history: History;
  frame: Frame;
  bands: ReactNode;
  marks: readonly Mark[];
  byStage: readonly Mark[][];
  zoom: Zoom | undefined;
  onZoom: (zoom: Zoom | undefined) => void;
}

/** Snapshots, refs, rollbacks and changes of layout, under the schema that was then current. */
export function Axis({ history, frame, bands, marks, byStage, zoom, onZoom }: AxisProps) {
  const { t, format } = useText();
  // The snapshots may have failed to load.
  const hasData = useTable().currentSnapshotId !== null;
  const count = marks.filter(({ snapshot }) => snapshot).length;
  const brush = useBrush((span, element) => {
    const covered = marksUnder(span, element);
    if (covered) onZoom(covered);
  });
  return (
    <div className={cx(frameStyles.row, frameStyles.axis)}>
      <div className={cx(frameStyles.left, frameStyles.corner)}>
        {count ? t("history.snapshotCount", { count }) : t("history.axis.title")}
        {zoom ? (
          <>
            <small>
              {t("history.axis.zoomed", {
                first: format.count(zoom[0] + 1),
                last: format.count(zoom[1] + 1),
                total: format.count(marks.length),
              })}
            </small>
            {/* The bin that had the focus is gone. */}
            <Button key={zoom.join()} autoFocus variant="link" onPress={() => onZoom(undefined)}>
              {t("history.axis.showAll")}
            </Button>
          </>
        ) : (
          <small>{t("history.axis.about")}</small>
        )}
      </div>
      <div className={cx(frameStyles.track, styles.strip)} {...brush.props}>
        {bands}
        {marks.length > 0 || hasData ? (
          <span className={styles.line} />
        ) : (
          <span className={styles.none}>{t("tables.noData")}</span>
        )}
        {frame.stages.map((stage) => {
          const [left = 0, right = 0] = frame.edges.slice(stage, stage + 2);
          const bins = binsOf(byStage[stage] ?? [], right - left);
          return (
            <div key={stage} className={styles.stage} style={{ left, width: right - left }}>
              {bins.map((bin) => {
                const [mark, second] = bin;
                if (!mark || second) return <Bin key={mark?.order} marks={bin} onZoom={onZoom} />;
                const isBare = !isLabelled(mark, bins);
                return <AxisMark key={mark.order} {...{ history, mark, isBare }} />;
              })}
            </div>
          );
        })}
        {brush.span && <span className={styles.brush} style={brush.span} />}
      </div>
    </div>
  );
}
