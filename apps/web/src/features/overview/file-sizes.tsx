import type { CountedFiles, Overview } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { colour, Words } from "../../figure/parts.tsx";
import { type Text, useText } from "../../i18n/text.ts";
import { useIsTouch } from "../../lib/screen.ts";
import { useSize } from "../../lib/use-size.ts";
import { useTable } from "../../table/current-table.ts";
import { rangeText, sizesParam } from "../../table/size-range.ts";
import { ViewLink } from "../../table/view-link.tsx";
import { PLOT_HEIGHT } from "./growth-plot.tsx";
import styles from "./overview.module.css";
import { Panel, Quiet } from "./parts.tsx";
import { SAVED_WIDTH, SaveChart } from "./save-chart.tsx";

type Bar = CountedFiles["sizes"][number];

const [TOP, BOTTOM] = [30, PLOT_HEIGHT - 26];
/** Bars that are narrower have every other size written, counting from the target. */
const LABEL_WIDTH = 48;
const SMALL = { size: 11, tone: "text-3" };

interface BarsProps {
  bars: Bar[];
  /** The bars below this size are amber, if small files are a finding. */
  warnBelow: number;
}

function Bars({ bars, warnBelow, width, text }: BarsProps & { width: number; text: Text }) {
  const { t, format } = text;
  const step = width / bars.length;
  const most = Math.max(...bars.map(({ files }) => files));
  const target = Math.round(width - step) + 0.5;
  return (
    <>
      {bars.map(({ minBytes, files }, at) => {
        const height = files && Math.max(2, ((BOTTOM - TOP) * files) / most);
        const isWarned = minBytes < warnBelow && files > 0;
        const x = Math.round(at * step) + 0.5;
        return (
          <g key={minBytes}>
            {files > 0 && (
              <rect
                x={x + 4}
                y={Math.round(BOTTOM - height) + 0.5}
                width={Math.max(0, Math.round(step) - 8)}
                height={Math.round(height)}
                rx={2}
                fill={colour(isWarned ? "warn-bg" : "bg-active")}
                stroke={colour(isWarned ? "warn" : "line")}
              />
            )}
            <Words
              x={x + step / 2}
              y={BOTTOM - height - 10}
              anchor="middle"
              size={11}
              strong={isWarned}
              tone={isWarned ? "warn" : "text-2"}
            >
              {format.count(files)}
            </Words>
            <path d={`M${x} ${BOTTOM}v4`} stroke={colour("border-strong")} />
            {(step >= LABEL_WIDTH || (bars.length - at) % 2 === 1) && (
              <Words x={x} y={BOTTOM + 15} anchor={at ? "middle" : undefined} {...SMALL}>
                {at ? format.limit(minBytes) : "0"}
              </Words>
            )}
          </g>
        );
      })}
      <path d={`M0 ${BOTTOM + 0.5}H${width}`} stroke={colour("border")} />
      <path d={`M${target} 0V${BOTTOM}`} stroke={colour("text-2")} strokeDasharray="3 3" />
      <Words x={target + 7} y={5} size={11} strong>
        {t("overview.sizes.target")}
      </Words>
      {step > 64 && (
        <Words x={width} y={BOTTOM + 15} anchor="end" {...SMALL}>
          {t("overview.sizes.larger")}
        </Words>
      )}
    </>
  );
}

const barText = (bar: Bar, text: Text) =>
  text.t("overview.sizes.bar", {
    files: text.t("overview.files", { count: bar.files }),
    range: rangeText(bar, text),
    bytes: text.format.bytes(bar.bytes),
  });

function moveAmongBars({ key, currentTarget }: KeyboardEvent) {
  const { previousElementSibling: before, nextElementSibling: after } = currentTarget;
  const next = key === "ArrowLeft" ? before : key === "ArrowRight" && after;
  if (next instanceof HTMLElement) next.focus();
}

function Chart({ sentence, ...props }: BarsProps & { sentence: ReactNode }) {
  const text = useText();
  const { id } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const [pointed, setPointed] = useState<number>();
  // A tap reads a bar, and the reading leads to its files.
  const isTouch = useIsTouch();
  const [tapped, setTapped] = useState<number>();
  const read = props.bars.find(({ minBytes }) => minBytes === (isTouch ? tapped : pointed));
  return (
    <>
      <p className={styles.sentence}>
        {read ? barText(read, text) : sentence}{" "}
        {read && isTouch && (
          <ViewLink view="files" search={{ sizes: sizesParam(read) }}>
            {text.t("history.links.files")}
          </ViewLink>
        )}
      </p>
      <div ref={box} className={styles.plot}>
        <div className={styles.bars}>
          {props.bars.map((bar) => (
            <Link
              key={bar.minBytes}
              to="/tables/$id/files"
              params={{ id }}
              search={{ sizes: sizesParam(bar) }}
              aria-label={barText(bar, text)}
              data-read={(isTouch && bar === read) || undefined}
              onClick={(event) => {
                if (!isTouch || bar === read) return;
                event.preventDefault();
                setTapped(bar.minBytes);
              }}
              onKeyDown={moveAmongBars}
              onFocus={() => setPointed(bar.minBytes)}
              onPointerMove={() => setPointed(bar.minBytes)}
              onBlur={() => setPointed(undefined)}
              onPointerLeave={() => setPointed(undefined)}
            />
          ))}
        </div>
        <svg aria-hidden width={width} height={PLOT_HEIGHT}>
          {width > 0 && <Bars {...props} {...{ width, text }} />}
        </svg>
      </div>
    </>
  );
}

/** `children` stand in for the chart until the files have been counted. */
export function FileSizes({ overview, children }: { overview: Overview; children: ReactNode }) {
  const text = useText();
  const { t, rich, format } = text;
  const { counted, smallFileBytes, findings, isPartial } = overview;
  const heading = { title: t("overview.sizes.title"), caption: t("overview.sizes.caption") };
  if (!counted?.files)
    return (
      <Panel {...heading}>
        {counted ? <Quiet>{t("overview.totals.noData")}</Quiet> : children}
      </Panel>
    );

  const small = counted.sizes.filter(({ minBytes }) => minBytes < smallFileBytes);
  const sum = (member: "files" | "bytes") => small.reduce((all, bar) => all + bar[member], 0);
  const key = sum("files") ? "overview.sizes.small" : "overview.sizes.noSmall";
  const params = {
    files: format.share(sum("files") && sum("files") / counted.files),
    bytes: format.share(sum("bytes") && sum("bytes") / counted.bytes),
    size: format.limit(smallFileBytes),
  };
  const partial = isPartial && t("overview.count.partial");
  const warnBelow = findings.some(({ code }) => code === "small_files") ? smallFileBytes : 0;
  const props = { bars: counted.sizes, warnBelow };
  const save = (
    <SaveChart
      name="file-sizes"
      caption={heading.title}
      height={PLOT_HEIGHT}
      notes={[t(key, params), partial]}
      draw={() => <Bars {...props} width={SAVED_WIDTH} text={text} />}
    />
  );
  return (
    <Panel title={heading.title} caption={partial || heading.caption} controls={save}>
      <Chart {...props} sentence={rich(key, params)} />
    </Panel>
  );
}
