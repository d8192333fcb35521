import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useMemo } from "react";
import { useIsPhone } from "../lib/screen.ts";
import { useSize } from "../lib/use-size.ts";
import {
  FILE_WIDTH,
  type GridColumn,
  HEADER_HEIGHT,
  NARROW_FILE_WIDTH,
  pinsThatFit,
  ROW_HEIGHT,
  stretch,
} from "./columns.ts";

/** Which rows and columns are in view, past the sticky header, leading column and pinned columns. */
export function useGridWindow(
  scroller: RefObject<HTMLElement | null>,
  rowCount: number,
  layout: readonly GridColumn[],
  initialScroll = { left: 0, top: 0 },
  leads = { wide: FILE_WIDTH, narrow: NARROW_FILE_WIDTH },
) {
  const { width, height } = useSize(scroller);
  // A phone needs its width for the values.
  const isNarrow = useIsPhone();
  const lead = isNarrow ? leads.narrow : leads.wide;
  const columns = useMemo(() => stretch(layout, width - lead), [layout, width, lead]);
  const pins = pinsThatFit(columns, isNarrow ? 0 : width - lead);
  const getScrollElement = () => scroller.current;
  const down = useVirtualizer({
    getScrollElement,
    initialOffset: initialScroll.top,
    count: rowCount,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
    overscan: 5,
  });
  const across = useVirtualizer({
    getScrollElement,
    horizontal: true,
    initialOffset: initialScroll.left,
    count: columns.length,
    estimateSize: (index) => columns[index]?.width ?? 0,
    // The virtualizer asks for the widths again only when this function changes.
    getItemKey: useCallback((index: number) => columns[index]?.id ?? index, [columns]),
    paddingStart: lead,
    scrollPaddingStart: lead + pins.width,
    rangeExtractor: useCallback(
      (range: Range) => [
        ...new Set([...Array(pins.count).keys(), ...defaultRangeExtractor(range)]),
      ],
      [pins.count],
    ),
    overscan: 1,
  });
  return {
    down,
    across,
    height,
    lead,
    pinned: pins.count,
    /** Brings a column into view, where a pinned one always is. */
    reveal(column: number) {
      if (column >= pins.count) across.scrollToIndex(column);
    },
    pageSize: Math.max(1, Math.floor((height - HEADER_HEIGHT) / ROW_HEIGHT)),
  };
}
