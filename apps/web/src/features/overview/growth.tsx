import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useMemo,
  useRef,
  useState,
} from "react";
import { type Text, useText } from "../../i18n/text.ts";
import { snapshotNumber } from "../../lib/snapshot-number.ts";
import { DAY_MS } from "../../lib/time-units.ts";
import { useSize } from "../../lib/use-size.ts";
import { Segmented } from "../../ui/segmented.tsx";
import {
  amountText,
  GrowthPlot,
  growthLayout,
  MEASURES,
  type Measure,
  PLOT_HEIGHT,
  type Point,
} from "./growth-plot.tsx";
import styles from "./overview.module.css";
import { Panel, Quiet } from "./parts.tsx";
import { SAVED_WIDTH, SaveChart } from "./save-chart.tsx";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** "1.2B more rows since Dec 12, about 13M a day." */
function changeWords(known: Point[], measure: Measure, text: Text) {
  const [first, last] = [known[0], known.at(-1)];
  const change = (last?.[measure] ?? 0) - (first?.[measure] ?? 0);
  const spanMs = (last?.timestampMs ?? 0) - (first?.timestampMs ?? 0);
  const since = first?.timestampMs ?? 0;
  const date = Date.now() - since > 3 * DAY_MS ? text.format.day(since) : text.format.time(since);
  const key =
    change === 0
      ? "overview.growth.same"
      : (`overview.growth.${change > 0 ? "up" : "down"}.${measure}` as const);
  const params = {
    date,
    amount: amountText(measure, Math.abs(change), text),
    count: Math.abs(change),
  };
  const daily = Number((Math.abs(change) / (spanMs / DAY_MS)).toPrecision(2));
  const whole =
    spanMs >= 2 * DAY_MS && daily >= 1 ? "overview.growth.daily" : "overview.growth.plain";
  const amount = amountText(measure, daily, text);
  const hasDeletes = measure === "records" && known.some(({ deleteFiles }) => deleteFiles);
  const caveat = hasDeletes ? ` ${text.t("overview.growth.beforeDeletes")}` : "";
  return {
    rich: (
      <>
        {text.rich(whole, { change: text.rich(key, params), amount })}
        {caveat}
      </>
    ),
    plain: text.t(whole, { change: text.t(key, params), amount }) + caveat,
  };
}

function pointText(point: Point, measure: Measure, { t, format }: Text): string {
  const value = point[measure];
  const key = measure === "records" ? "common.rows" : "common.dataFiles";
  const amount =
    value === null || measure === "bytes" ? format.bytes(value) : t(key, { count: value });
  const number = snapshotNumber({ ...point, id: point.snapshotId });
  const caveat = measure === "records" && point.deleteFiles && t("overview.totals.beforeDeletes");
  const parts = [
    amount,
    caveat,
    t("overview.snapshot", { number }),
    format.timestamp(point.timestampMs),
  ];
  return parts.filter(Boolean).join(" · ");
}

interface ChartProps {
  points: Point[];
  measure: Measure;
}

function Chart({ points, measure, sentence }: ChartProps & { sentence: ReactNode }) {
  const text = useText();
  const { t } = text;
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const layout = useMemo(
    () => growthLayout(points, measure, width, text),
    [points, measure, width, text],
  );
  const [pointed, setPointed] = useState<number>();
  const end = points.length - 1;
  const at = Math.min(pointed ?? end, end);
  const reading = points[at] && pointText(points[at], measure, text);

  function onKeyDown(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    setPointed(Math.max(0, Math.min(at + step, end)));
  }
  function onPointerMove({ clientX, currentTarget }: PointerEvent) {
    const x = clientX - currentTarget.getBoundingClientRect().left;
    const distances = layout.places.map((place) => Math.abs(place - x));
    setPointed(distances.lastIndexOf(Math.min(...distances)));
  }
  return (
    <>
      <p className={styles.sentence}>{pointed === undefined ? sentence : reading}</p>
      <div
        ref={box}
        role="slider"
        tabIndex={0}
        aria-label={`${t("overview.growth.title")}: ${t(`overview.measures.${measure}`)}`}
        aria-valuemin={0}
        aria-valuemax={end}
        aria-valuenow={at}
        aria-valuetext={reading}
        className={styles.plot}
        {...{ onKeyDown, onPointerMove }}
        onFocus={() => setPointed(at)}
        onBlur={() => setPointed(undefined)}
        onPointerDown={onPointerMove}
        // A finger leaves as soon as it has tapped.
        onPointerLeave={({ pointerType }) => pointerType === "touch" || setPointed(undefined)}
        onPointerCancel={() => setPointed(undefined)}
      >
        <svg aria-hidden width={width} height={PLOT_HEIGHT}>
          {width > 0 && (
            <GrowthPlot {...{ layout, text }} active={pointed === undefined ? undefined : at} />
          )}
        </svg>
      </div>
    </>
  );
}

export function Growth({
  points,
  measure,
  onMeasure,
}: ChartProps & { onMeasure: (measure: Measure) => void }) {
  const text = useText();
  const { t } = text;
  const title = t("overview.growth.title");
  if (points.length < 2) {
    return (
      <Panel title={title}>
        <Quiet>{t("overview.growth.none")}</Quiet>
      </Panel>
    );
  }
  const known = points.filter((point) => point[measure] !== null);
  const words = known.length > 1 && changeWords(known, measure, text);
  const spanMs = (points.at(-1)?.timestampMs ?? 0) - (points[0]?.timestampMs ?? 0);
  const caption =
    spanMs >= 1000 &&
    t("overview.growth.caption", { span: text.format.duration(spanMs, Math.round) });
  const controls = (
    <>
      {words && (
        <SaveChart
          name="growth"
          caption={`${title}: ${t(`overview.measures.${measure}`)}`}
          height={PLOT_HEIGHT}
          notes={[words.plain]}
          draw={() => (
            <GrowthPlot layout={growthLayout(points, measure, SAVED_WIDTH, text)} text={text} />
          )}
        />
      )}
      <Segmented
        label={title}
        options={MEASURES.map((id) => ({ id, text: t(`overview.measures.${id}`) }))}
        value={measure}
        onChange={onMeasure}
      />
    </>
  );
  return (
    <Panel {...{ title, caption, controls }}>
      {words ? (
        <Chart {...{ points, measure }} sentence={words.rich} />
      ) : (
        <Quiet>{t("overview.growth.unknown")}</Quiet>
      )}
    </Panel>
  );
}
