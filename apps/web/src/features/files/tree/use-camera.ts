import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import { type Box, NARROWEST } from "./layout.ts";

export const MARGIN = 20;
/** Below the columns' headings. */
export const TOP = 56;
const SCALES: [number, number] = [0.1, 2];

/** Dragging and the wheel pan; Ctrl with the wheel, or a pinch, zooms. */
export function useCamera(viewport: RefObject<HTMLDivElement | null>, width: number) {
  const [transform, setTransform] = useState(zoomIdentity.translate(MARGIN, TOP));
  const camera = useMemo(() => {
    const behaviour = zoom<HTMLDivElement, unknown>()
      .scaleExtent(SCALES)
      .clickDistance(4)
      .wheelDelta(({ deltaY }: WheelEvent) => Math.max(-0.3, Math.min(-deltaY * 0.01, 0.3)))
      .filter((event: MouseEvent) => (event.type === "wheel" ? event.ctrlKey : !event.button))
      .on("zoom", (event: { transform: ZoomTransform }) => setTransform(event.transform));
    const move = (to: (now: ZoomTransform, element: HTMLElement) => ZoomTransform) => {
      const element = viewport.current;
      if (element) behaviour.transform(select(element), to(zoomTransform(element), element));
    };
    const pan = (dx: number, dy: number) => move((now) => now.translate(dx / now.k, dy / now.k));
    return {
      behaviour,
      pan,
      zoomBy: (factor: number) =>
        viewport.current && behaviour.scaleBy(select(viewport.current), factor, [MARGIN, TOP]),
      fit: (size: { width: number; height: number }) =>
        move((_, { clientWidth, clientHeight }) => {
          const across = (clientWidth - 2 * MARGIN) / size.width;
          const scale = Math.min(1, across, (clientHeight - TOP) / size.height);
          return zoomIdentity.translate(MARGIN, TOP).scale(Math.max(scale, SCALES[0]));
        }),
      /** Pans no further than it takes to show the box. */
      reveal: ({ x, y, width, height }: Box) =>
        move((now, { clientWidth, clientHeight }) => {
          const [left, top] = now.apply([x, y]);
          const [right, bottom] = now.apply([x + width, y + height]);
          const dx = Math.max(MARGIN - left, Math.min(0, clientWidth - MARGIN - right));
          const dy = Math.max(TOP - top, Math.min(0, clientHeight - MARGIN - bottom));
          return now.translate(dx / now.k, dy / now.k);
        }),
    };
  }, [viewport]);

  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const unit = event.deltaMode ? -20 : -1;
      if (!event.ctrlKey) camera.pan(event.deltaX * unit, event.deltaY * unit);
    };
    select(element).call(camera.behaviour).on("dblclick.zoom", null);
    element.addEventListener("wheel", onWheel, { passive: false });
    return () => {
      select(element).on(".zoom", null);
      element.removeEventListener("wheel", onWheel);
    };
  }, [viewport, camera]);

  useLayoutEffect(() => {
    if (width) camera.fit({ width: NARROWEST, height: 1 });
  }, [camera, width]);

  return { transform, camera };
}

export type Camera = ReturnType<typeof useCamera>["camera"];
