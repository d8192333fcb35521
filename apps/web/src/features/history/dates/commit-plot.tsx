import type { History } from "@bergscope/core/shapes";
import { ChevronLeft, ChevronRight, ZoomIn } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from "react";
import { operationWord } from "../../../i18n/operation.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Popover } from "../../../ui/popover.tsx";
import axisStyles from "../timeline/axis.module.css";
import { SnapshotFacts } from "../timeline/mark-facts.tsx";
import { useBrush } from "../timeline/use-brush.ts";
import type { Selection } from "../use-selection.ts";
import styles from "./dates.module.css";
import type { Dates } from "./dates.ts";
import { type Dot, nearestDot } from "./dots.ts";
import type { TimeScale } from "./time-scale.ts";
import { type Commit, commitNumber, writerName } from "./words.ts";

/** What every part of the date views needs. */
export interface DateView {
  history: History;
  dates: Dates;
  selection: Selection;
}

interface CommitPlotProps<Own extends Commit> extends DateView {
  label: string;
  scale: TimeScale;
  height: number;
  /** In the order of time. */
  dots: readonly Dot<Own>[];
  /** What the plot shows of a commit. */
  describe: (commit: Own) => string;
  /** Whether the chosen commit's card stays while another is not pointed at. */
  keepsCard?: boolean;
}

/** A card would hide much of a plot that is narrower than this. */
const WIDE = 340;
const STEPS = [
  { by: -1, icon: ChevronLeft, name: "previous" },
  { by: 1, icon: ChevronRight, name: "next" },
] as const;

/** `Snapshot 9351`, then its time, writer and operation. */
function commitWords(text: Text, commit: Commit): [name: string, facts: string] {
  const { t, format } = text;
  const facts = [
    format.timestamp(commit.timestampMs),
    writerName(text, commit.writer),
    operationWord(text, commit.operation),
    !commit.onMain && t("columnTime.offMain"),
  ];
  return [
    t("common.snapshot", { number: commitNumber(commit) }),
    facts.filter(Boolean).join(" · "),
  ];
}

/** Lies over a drawing of commits, to read them by pointer or key, to choose one and to zoom. */
export function CommitPlot<Own extends Commit>(props: CommitPlotProps<Own>) {
  const { history, dates, selection, label, scale, height, dots, describe, keepsCard } = props;
  const text = useText();
  const isTouch = useIsTouch();
  const ring = useRef<HTMLSpanElement>(null);
  const [pointedId, setPointedId] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const brush = useBrush(({ left, width }) => {
    const range = scale.rangeOf(left, left + width);
    if (range) selection.zoom(range);
  });
  const indexOf = (id?: string) => dots.findIndex(({ commit }) => commit.snapshotId === id);
  const shownAt = indexOf(openId ?? pointedId ?? selection.commitId);
  const index = shownAt < 0 ? dots.length - 1 : shownAt;
  const [dot, shown] = [dots[index], dots[shownAt]];
  const [name = "", facts = ""] = dot ? commitWords(text, dot.commit) : [];
  const opened = shown && dates.snapshots.find(({ id }) => id === openId);

  function open(chosen: Dot<Own> | undefined) {
    if (!chosen) return;
    selection.chooseCommit(chosen.commit.snapshotId);
    setOpenId(chosen.commit.snapshotId);
  }

  function dotAt({ clientX, clientY, currentTarget }: MouseEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    return nearestDot(dots, clientX - left, clientY - top);
  }

  function zoomIn({ commit: { timestampMs: ms } }: Dot<Own>) {
    const [from, to] = [ms - (ms - scale.from) / 4, ms + (scale.to - ms) / 4];
    selection.zoom({ from: Math.ceil(from), to: Math.floor(to) });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!dot || event.ctrlKey || event.metaKey || event.altKey) return;
    const leap = Math.ceil(dots.length / 10);
    const moveTo = (to: number) => () =>
      setPointedId(dots[Math.min(Math.max(to, 0), dots.length - 1)]?.commit.snapshotId);
    const isKin = (other: Dot<Own>) => !event.shiftKey || other.series === dot.series;
    const before = dots.findLastIndex((other, at) => at < index && isKin(other));
    const after = dots.findIndex((other, at) => at > index && isKin(other));
    const actions: Record<string, () => void> = {
      ArrowLeft: moveTo(before < 0 ? index : before),
      ArrowRight: moveTo(after < 0 ? index : after),
      PageUp: moveTo(index - leap),
      PageDown: moveTo(index + leap),
      Home: moveTo(0),
      End: moveTo(dots.length),
      Enter: () => open(dot),
      "+": () => zoomIn(dot),
      "=": () => zoomIn(dot),
      "-": () => selection.zoom({}),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  // A finger covers several dots, and has no keys to go on with.
  const steps = isTouch && dot && (
    <>
      {STEPS.map(({ by, icon, name }) => (
        <IconButton
          key={name}
          variant="outline"
          icon={icon}
          label={text.t(`columnTime.${name}`)}
          isDisabled={!dots[index + by]}
          onPress={() => open(dots[index + by])}
        />
      ))}
      <IconButton
        variant="outline"
        icon={ZoomIn}
        label={text.t("columnTime.zoomHere")}
        onPress={() => {
          setOpenId(undefined);
          zoomIn(dot);
        }}
      />
    </>
  );
  const [top, bottom] = shown?.span ?? [0, height];
  const isBelow = isTouch && keepsCard && scale.width < WIDE;
  const reading = shown && (
    <>
      <p>
        <strong>{name}</strong> · {facts}
      </p>
      {describe(shown.commit)}
    </>
  );
  return (
    <div className={styles.plot} style={{ width: scale.width }}>
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-description={text.t("columnTime.keys")}
        aria-valuemin={Math.min(1, dots.length)}
        aria-valuemax={dots.length}
        aria-valuenow={index + 1}
        aria-valuetext={
          dot ? `${name} · ${facts}. ${describe(dot.commit)}` : text.t("columnTime.noCommits")
        }
        className={styles.surface}
        style={{ height }}
        {...brush.props}
        onPointerMove={(event) => {
          brush.props.onPointerMove(event);
          setPointedId(dotAt(event)?.commit.snapshotId);
        }}
        onPointerLeave={() => setPointedId(undefined)}
        onFocus={() => setPointedId(dot?.commit.snapshotId)}
        onBlur={() => setPointedId(undefined)}
        onClick={(event) => brush.wasDrag() || open(dotAt(event))}
        onKeyDown={onKeyDown}
      />
      {isBelow && (
        <div aria-hidden className={styles.below}>
          {reading || text.t("columnTime.tapHint")}
        </div>
      )}
      {brush.span && <span className={axisStyles.brush} style={brush.span} />}
      {shown && (
        <span
          ref={ring}
          className={shown.span ? styles.ring : styles.gap}
          style={{ left: shown.x, top, height: bottom - top }}
        />
      )}
      {shown && !isBelow && !opened && !brush.span && (pointedId || keepsCard) && (
        <Card x={shown.x} y={shown.span ? top : height / 2} width={scale.width} height={height}>
          {reading}
        </Card>
      )}
      {opened && (
        <Popover
          isOpen
          label={name}
          placement="bottom"
          offset={10}
          triggerRef={ring}
          onOpenChange={() => setOpenId(undefined)}
        >
          <div className={axisStyles.facts}>
            <div className={styles.steps}>
              <h3>{name}</h3>
              {steps}
            </div>
            {keepsCard && <p className={styles.reading}>{describe(shown.commit)}</p>}
            <SnapshotFacts history={history} snapshot={opened} />
          </div>
        </Popover>
      )}
    </div>
  );
}

/** In a plot that is lower than this, a card has no room below a dot. */
const TALL = 120;

type CardProps = Record<"x" | "y" | "width" | "height", number> & { children: ReactNode };

/** Beside a dot, on the side with more room. The slider says the same to a screen reader. */
function Card({ x, y, width, height, children }: CardProps) {
  const across =
    x < width / 2
      ? { left: x + 12, maxWidth: width - x - 12 }
      : { right: width - x + 12, maxWidth: x - 12 };
  const down = height > TALL && y < height / 2 ? { top: y + 12 } : { bottom: height - y + 12 };
  return (
    <div aria-hidden className={styles.card} style={{ ...across, ...down }}>
      {children}
    </div>
  );
}
