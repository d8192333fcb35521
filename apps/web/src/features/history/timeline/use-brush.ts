import { type PointerEvent, useState } from "react";

/** A shorter drag is a click. */
const MIN_DRAG = 8;

/** Dragging over elements with `data-first` and `data-last` picks the range that they cover. */
export function useBrush(onPick: (range: readonly [number, number]) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const width = drag ? Math.abs(drag.to - drag.from) : 0;
  const span =
    drag && width >= MIN_DRAG ? { left: Math.min(drag.from, drag.to), width } : undefined;
  const originOf = (event: PointerEvent) => event.currentTarget.getBoundingClientRect().left;

  function onPointerDown(event: PointerEvent) {
    // A popover's events reach its React parents too.
    const isInside = event.target instanceof Node && event.currentTarget.contains(event.target);
    const x = event.clientX - originOf(event);
    if (isInside && event.button === 0 && event.pointerType !== "touch")
      setDrag({ from: x, to: x });
  }

  function onPointerMove(event: PointerEvent) {
    if (!drag) return;
    if (!event.buttons) return setDrag(undefined);
    if (span) event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ from: drag.from, to: event.clientX - originOf(event) });
  }

  function onPointerUp(event: PointerEvent) {
    setDrag(undefined);
    if (!span) return;
    const start = originOf(event) + span.left;
    const covered = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-first]")].filter(
      (element) => {
        const { left, right } = element.getBoundingClientRect();
        return right > start && left < start + span.width;
      },
    );
    const [first, last] = [covered[0], covered.at(-1)];
    if (first && last) onPick([Number(first.dataset.first), Number(last.dataset.last)]);
  }

  return { span, props: { onPointerDown, onPointerMove, onPointerUp } };
}
