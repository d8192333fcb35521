import type { History } from "@bergscope/core/shapes";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { useSize } from "../../../lib/use-size.ts";
import { type Dates, datedFrame } from "../dates/dates.ts";
import { timeScale } from "../dates/time-scale.ts";
import { type Lane, MANY_FIELDS } from "../lanes.ts";
import type { Selection } from "../use-selection.ts";
import {
  edgesOf,
  labelsWidth,
  leastWidths,
  STORED_WIDTH,
  sumOf,
  withRoomForMarks,
} from "./layout.ts";
import type { Mark, Zoom } from "./marks.ts";
import type { Heights } from "./use-heights.ts";

const LEAST_DATE_WIDTH = 280;

/** Where each stage begins, and which ones are in view. */
export interface Frame {
  edges: readonly number[];
  stages: readonly number[];
  /** How far the view is scrolled. */
  scrolled: number;
  /** On a date axis: the stages that begin within it. Only their changes are marked. */
  begun?: ReadonlySet<number>;
}

interface Content {
  history: History;
  lanes: readonly Lane[];
  byStage: readonly Mark[][];
  zoom: Zoom | undefined;
  selection: Selection;
  heights: Heights;
  /** Set to place stages by their dates. */
  dates: Dates | undefined;
}

/** Lays the timeline out, tells what is in view, and scrolls to what gets selected. */
export function useTimelineWindow(
  scroller: RefObject<HTMLElement | null>,
  { history, lanes, byStage, zoom, selection, heights, dates }: Content,
) {
  const text = useText();
  const { width } = useSize(scroller);
  const labels = useMemo(() => labelsWidth(lanes), [lanes]);
  const widths = useMemo(() => leastWidths(text, history, history.fields), [history, text]);
  const room = width - labels - STORED_WIDTH;
  const scale = useMemo(
    () => dates && timeScale(dates.range, dates.moments, Math.max(room, LEAST_DATE_WIDTH)),
    [dates, room],
  );
  const dated = useMemo(() => scale && datedFrame(history.stages, scale), [history, scale]);
  const edges = useMemo(() => {
    if (dated) return dated.edges;
    const counts = byStage.map((marks) => marks.length);
    const spare = Math.max(room - sumOf(widths), zoom ? room / 2 : 0);
    return edgesOf(withRoomForMarks(widths, counts, spare), room);
  }, [widths, byStage, room, zoom, dated]);

  const getScrollElement = () => scroller.current;
  const down = useVirtualizer({
    getScrollElement,
    count: lanes.length,
    estimateSize: () => heights.lane,
    getItemKey: useCallback((lane: number) => lane * heights.lane, [heights]),
    paddingStart: heights.header + 5,
    scrollPaddingStart: heights.header + 5,
    scrollPaddingEnd: heights.axis + 5,
    overscan: 6,
  });
  const across = useVirtualizer({
    getScrollElement,
    horizontal: true,
    count: widths.length,
    estimateSize: (stage) => (edges[stage + 1] ?? 0) - (edges[stage] ?? 0),
    // The virtualizer asks for the widths again only when this function changes.
    getItemKey: useCallback((stage: number) => `${stage} ${edges[stage]}`, [edges]),
    paddingStart: labels,
    overscan: 2,
  });

  const reveal = useEffectEvent((stage: number) => {
    const element = scroller.current;
    if (!element || dated) return;
    const least = edges.find((edge) => edge + room >= (edges[stage + 1] ?? 0)) ?? 0;
    element.scrollLeft = Math.min(Math.max(element.scrollLeft, least), edges[stage] ?? 0);
  });
  /** Among many lanes, those in view may well show nothing of what a stage changed. */
  const revealChange = useEffectEvent((stage: number) => {
    reveal(stage);
    if (lanes.length <= MANY_FIELDS || selection.field) return;
    const changed = lanes.findIndex(({ field }) =>
      field.events.some((event) => event.stage === stage),
    );
    if (changed >= 0) down.scrollToIndex(changed, { align: "center" });
  });
  const { a, b } = selection.pair;
  const isMeasured = width > 0;
  const shown = useRef<{ a?: number; b?: number }>({});
  useEffect(() => {
    if (!isMeasured) return;
    if (a !== shown.current.a) revealChange(a);
    if (b !== shown.current.b) revealChange(b);
    shown.current = { a, b };
  }, [a, b, isMeasured]);

  const zoomedStage = byStage.findIndex((marks) => marks.length > 0);
  useEffect(() => {
    if (zoom) reveal(zoomedStage);
  }, [zoom, zoomedStage]);

  const lastChange = selection.field?.events.at(-1)?.stage;
  useEffect(() => {
    if (lastChange && isMeasured) reveal(lastChange);
  }, [lastChange, isMeasured]);

  const selected = lanes.findIndex(({ field }) => field === selection.field);
  useEffect(() => {
    if (selected >= 0 && isMeasured) down.scrollToIndex(selected);
  }, [down, selected, isMeasured]);

  const stages = across.getVirtualItems().map(({ index }) => index);
  return {
    labels,
    edges,
    stages,
    scale,
    ...dated,
    scrolled: across.scrollOffset ?? 0,
    rows: down.getVirtualItems(),
  };
}
