import type { ComponentProps, KeyboardEvent } from "react";
import { useRowDrag } from "../use-row-drag.ts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Where a moved item goes: to an index, or so many places on from where it then is. */
export type Destination = { to: number } | { by: number };

/** The list with one item moved, or undefined if that leaves it as it is. */
export function moved<Item>(items: Item[], from: number, where: Destination): Item[] | undefined {
  const [item, to] = [items[from], "to" in where ? where.to : from + where.by];
  if (item === undefined || to === from || to < 0 || to >= items.length) return undefined;
  return items.toSpliced(from, 1).toSpliced(to, 0, item);
}

/** Lets a pane's rows, each known by a key, be moved by dragging or by Alt+Up and Alt+Down. */
export function useReorder(keys: string[], onMove: (key: string, where: Destination) => void) {
  const { start, gap, listProps } = useRowDrag({
    gapAt(key: string, y, list) {
      const { top } = list.getBoundingClientRect();
      const boxes = [...list.children].map((row) => row.getBoundingClientRect());
      const line = boxes.filter((box) => box.top + box.height / 2 - top < y).length;
      const from = keys.indexOf(key);
      const to = line > from ? line - 1 : line;
      return to === from ? null : { line, to };
    },
    onDrop: (key, { to }) => onMove(key, { to }),
  });

  function moveOf(key: string) {
    if (keys.length < 2) return undefined;
    const index = keys.indexOf(key);
    const isLast = index === keys.length - 1;
    const row: ComponentProps<"li"> = {
      // Before the row's menus, which open on Alt+Down.
      onKeyDownCapture(event: KeyboardEvent) {
        const by = event.altKey && STEPS[event.key];
        // Keys pressed in an open menu come by here too, though that lies elsewhere in the page.
        if (!by || !(event.target instanceof Node && event.currentTarget.contains(event.target)))
          return;
        event.preventDefault();
        event.stopPropagation();
        onMove(key, { by });
      },
      onDragStart: (event) => event.target === event.currentTarget && start(event, key, key),
    };
    const isBelow = isLast && gap?.line === keys.length;
    const step = { isFirst: index === 0, isLast, by: (by: number) => onMove(key, { by }) };
    return { row, step, line: gap?.line === index ? "above" : isBelow ? "below" : undefined };
  }
  return { listProps, moveOf };
}

export type RowMove = ReturnType<ReturnType<typeof useReorder>["moveOf"]>;
