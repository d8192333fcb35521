import { pathLabel } from "@bergscope/core/pure";
import type { ColumnCommits, Lineage } from "@bergscope/core/shapes";
import { useMemo, useRef } from "react";
import type { CommitsRead } from "../../../../api/column-time.ts";
import { Sheet } from "../../../../figure/parts.tsx";
import { ProblemText } from "../../../../i18n/problem.ts";
import { type Text, useText } from "../../../../i18n/text.ts";
import { useSize } from "../../../../lib/use-size.ts";
import { Button } from "../../../../ui/button.tsx";
import { ErrorInPlace, Notice, RetryButton, Skeleton } from "../../../../ui/states.tsx";
import { CommitPlot, type DateView } from "../../dates/commit-plot.tsx";
import { isWithin } from "../../dates/time-scale.ts";
import { rangeText } from "../../dates/words.ts";
import { STORED_WIDTH } from "../../timeline/layout.ts";
import styles from "./chart.module.css";
import { ChartDrawing, legendOf, VALUES_WIDTH } from "./chart-drawing.tsx";
import { type Column, type Measure, readingOf } from "./measures.ts";
import { type Plot, plotOf } from "./plot.ts";
import { stepsOf } from "./step.ts";
import { StepNotice } from "./step-notice.tsx";

const HEIGHT = 232;
/** In less room than this, the plot takes that of its legend, and no longer lies under the lanes. */
const LEAST_WIDTH = 280;
const BARE_MARGIN = 20;
/** Room for a share or a size. */
const SHORT_VALUES = 60;
const FIGURE = { width: 900, height: 300 };
const NESTED = ["struct", "list", "map"];

export interface ChartProps extends DateView {
  field: Lineage;
  measure: Measure;
  read: CommitsRead;
}

/** What must be known to read the plot rightly. */
function notesOf({ t }: Text, { dots, measure, isRanked }: Plot, column: Column): string[] {
  const gaps = dots.filter(({ span, commit }) => !span && commit.inSchema !== false).length;
  const halves = dots.filter(({ commit }) => (commit.lower === null) !== (commit.upper === null));
  const notes = [
    gaps > 0 &&
      t(`columnTime.chart.${measure === "bounds" ? "unbounded" : "gaps"}`, { count: gaps }),
    measure === "bounds" &&
      halves.length > 0 &&
      t("columnTime.chart.oneBound", { count: halves.length }),
    isRanked === true && t("columnTime.chart.ranked"),
    measure === "nulls" && column.isRepeated && t("columnTime.chart.repeated"),
  ];
  return notes.filter((note) => note !== false);
}

function emptyText({ t }: Text, { dots, measure }: Plot, { type }: Column): string | undefined {
  if (dots.some(({ span }) => span)) return undefined;
  if (!dots.length) return t("columnTime.noCommits");
  if (dots.every(({ commit }) => commit.inSchema === false)) return t("columnTime.chart.outside");
  if (measure !== "size" && NESTED.includes(type)) return t("columnTime.chart.nested");
  return t(measure === "bounds" ? "columnTime.chart.noBounds" : "columnTime.chart.none");
}

function Chart(props: ChartProps & { data: ColumnCommits; left: number | undefined }) {
  const { history, dates, selection, field, measure, data } = props;
  const text = useText();
  const { t } = text;
  const frame = useRef<HTMLDivElement>(null);
  // Without lanes to line up with, the plot takes the room of its labels at the right.
  const right = props.left === undefined ? BARE_MARGIN : STORED_WIDTH;
  const room = useSize(frame).width - right;
  const lanes = props.left ?? Infinity;
  const isNarrow = room - lanes < LEAST_WIDTH;
  const values = props.left === undefined && measure !== "bounds" ? SHORT_VALUES : VALUES_WIDTH;
  const left = isNarrow ? values : lanes;
  const width = Math.max(room - left, LEAST_WIDTH / 2);
  const plot = useMemo(
    () => plotOf(text, measure, data, dates, { width, height: HEIGHT }),
    [text, measure, data, dates, width],
  );
  const title = t(`columnTime.chart.titles.${measure}`);
  const empty = emptyText(text, plot, data);
  return (
    <div ref={frame} className={styles.chart} data-narrow={isNarrow || undefined}>
      <div
        className={styles.key}
        style={{
          width: isNarrow ? undefined : left - VALUES_WIDTH + (measure === "bounds" ? 0 : 30),
        }}
      >
        <h3>{title}</h3>
        <p>{t(measure === "bounds" ? "columnTime.chart.aboutLines" : "columnTime.chart.about")}</p>
        <ul>
          {legendOf(text, plot, dates).map(({ text: words, sample }) => (
            <li key={words} title={words}>
              <svg aria-hidden width={14} height={14} viewBox="-7 -7 14 14">
                {sample}
              </svg>
              <span>{words}</span>
            </li>
          ))}
        </ul>
      </div>
      <div className={styles.plot} style={{ marginLeft: left }}>
        <svg aria-hidden width={width} height={HEIGHT}>
          <ChartDrawing {...{ history, dates, plot, right }} fieldId={field.id} />
        </svg>
        {empty && (
          <p className={styles.empty} style={{ width }}>
            {empty}
          </p>
        )}
        <CommitPlot
          keepsCard
          {...{ history, dates, selection }}
          label={t("columnTime.chart.label", { title, name: pathLabel(field.path) })}
          scale={plot.scale}
          height={HEIGHT}
          dots={plot.dots}
          describe={(commit) => readingOf(text, measure, data, commit)}
        />
        {!empty && <p className={styles.notes}>{notesOf(text, plot, data).join(" ")}</p>}
      </div>
    </div>
  );
}

/** One column in the files that each commit added. `left` is where the lanes' axis begins. */
export function ColumnChart(props: ChartProps & { left: number | undefined }) {
  const { history, dates, field, measure, read } = props;
  const { t, format } = useText();
  const { data, error, isShort, isStopped } = read;
  const steps = useMemo(() => stepsOf(data?.commits ?? []), [data]);
  const failure = error && <ErrorInPlace error={error} onRetry={read.retry} />;
  if (!data) return failure ?? <Skeleton rows={8} />;
  const { commits, isRepeated } = data;
  const unreadable = commits.flatMap(({ problem, timestampMs }) =>
    problem && isWithin(dates.range, timestampMs) ? problem : [],
  );
  const toggle = (
    <Button variant="link" onPress={isStopped ? read.resume : read.stop}>
      {t(isStopped ? "columnTime.chart.resume" : "common.cancel")}
    </Button>
  );
  return (
    <>
      {failure}
      <div className={styles.notices}>
        {measure === "nulls" &&
          steps.map((step) => (
            <StepNotice key={`${step.writer}`} {...{ history, field, isRepeated, commits, step }} />
          ))}
        {unreadable[0] && (
          <Notice tone="warn" action={<RetryButton onRetry={read.retry} />}>
            {t("columnTime.chart.unreadable", { count: unreadable.length })}{" "}
            <ProblemText problem={unreadable[0]} />
          </Notice>
        )}
        {isShort && !error && (
          <Notice action={toggle}>
            {t("columnTime.chart.progress", {
              read: format.count(commits.length),
              total: format.count(dates.snapshots.length),
            })}
          </Notice>
        )}
      </div>
      <Chart {...props} data={data} />
    </>
  );
}

export function ChartFigure(props: ChartProps & { table: string; data: ColumnCommits }) {
  const { history, dates, field, measure, read, table, data } = props;
  const text = useText();
  const { t, format } = text;
  const plot = plotOf(text, measure, data, dates, FIGURE);
  const caption = [
    t(`columnTime.chart.titles.${measure}`),
    t(measure === "bounds" ? "columnTime.chart.aboutLines" : "columnTime.chart.about"),
    `${rangeText(text, dates.range)} UTC`,
  ];
  const empty = emptyText(text, plot, data);
  const notes = empty ? [empty] : notesOf(text, plot, data);
  if (read.isShort) {
    const [count, total] = [data.commits.length, dates.snapshots.length];
    notes.push(
      t("columnTime.chart.progress", { read: format.count(count), total: format.count(total) }),
    );
  }
  return (
    <Sheet
      title={`${table} · #${field.id} ${pathLabel(field.path)}`}
      caption={caption.join(" · ")}
      width={VALUES_WIDTH + FIGURE.width + STORED_WIDTH}
      height={FIGURE.height}
      legend={legendOf(text, plot, dates)}
      notes={notes}
    >
      <g transform={`translate(${VALUES_WIDTH} 0)`}>
        <ChartDrawing {...{ history, dates, plot }} fieldId={field.id} />
      </g>
    </Sheet>
  );
}
