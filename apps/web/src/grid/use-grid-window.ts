import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useMemo } from "react";
import { useSize } from "../lib/use-size.ts";
import { FILE_WIDTH, type GridColumn, HEADER_HEIGHT, ROW_HEIGHT, stretch } from "./columns.ts";

/** Which rows and columns are in view, past the sticky header and file column. */
export function useGridWindow(
  scroller: RefObject<HTMLElement | null>,
  rowCount: number,
  layout: readonly GridColumn[],
  initialScroll = { left: 0, top: 0 },
) {
  const { width, height } = useSize(scroller);
  const columns = useMemo(() => stretch(layout, width - FILE_WIDTH), [layout, width]);
  const getScrollElement = () => scroller.current;
  const down = useVirtualizer({
    getScrollElement,
    initialOffset: initialScroll.top,
    count: rowCount,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: HEADER_HEIGHT,
    scrollPaddingStart: HEADER_HEIGHT,
    overscan: 8,
  });
  const across = useVirtualizer({
    getScrollElement,
    horizontal: true,
    initialOffset: initialScroll.left,
    count: columns.length,
    estimateSize: (index) => columns[index]?.width ?? 0,
    // The virtualizer asks for the widths again only when this function changes.
    getItemKey: useCallback((index: number) => columns[index]?.id ?? index, [columns]),
    paddingStart: FILE_WIDTH,
    scrollPaddingStart: FILE_WIDTH,
    overscan: 3,
  });
  return {
    down,
    across,
    height,
    pageSize: Math.max(1, Math.floor((height - HEADER_HEIGHT) / ROW_HEIGHT)),
  };
}
