import { type PointerEvent, useRef, useState } from "react";

/** A shorter drag is a click. */
const MIN_DRAG = 8;

/** In pixels, from the left edge of what is dragged over. */
export interface Span {
  left: number;
  width: number;
}

/** Dragging across an element picks a span of it. */
export function useBrush(onPick: (span: Span, element: Element) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const hasPicked = useRef(false);
  const width = drag ? Math.abs(drag.to - drag.from) : 0;
  const span =
    drag && width >= MIN_DRAG ? { left: Math.min(drag.from, drag.to), width } : undefined;
  const originOf = (event: PointerEvent) => event.currentTarget.getBoundingClientRect().left;

  function onPointerDown(event: PointerEvent) {
    // A popover's events reach its React parents too.
    const isInside = event.target instanceof Node && event.currentTarget.contains(event.target);
    const x = event.clientX - originOf(event);
    if (isInside && event.button === 0) setDrag({ from: x, to: x });
  }

  function onPointerMove(event: PointerEvent) {
    if (!drag) return;
    if (!event.buttons) return setDrag(undefined);
    if (span) event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: drag.from, to: event.clientX - originOf(event) });
  }

  function onPointerUp(event: PointerEvent) {
    setDrag(undefined);
    hasPicked.current = span !== undefined;
    if (span) onPick(span, event.currentTarget);
  }

  return {
    span,
    // The browser cancels a finger's drag when it scrolls instead.
    props: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: () => setDrag(undefined) },
    /** A drag ends in a click too. */
    wasDrag: () => hasPicked.current,
  };
}
