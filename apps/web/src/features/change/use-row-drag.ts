import { type DragEvent, useState } from "react";

interface DropRules<Item, Gap> {
  /** Where the item would go, at this height in its list. Null if it would stay put. */
  gapAt(item: Item, y: number, list: Element): Gap | null;
  onDrop(item: Item, gap: Gap): void;
}

/** A row that is dragged within its list. `line` tells one gap from another. */
export function useRowDrag<Item, Gap extends { line: number }>(rules: DropRules<Item, Gap>) {
  const [drag, setDrag] = useState<{ item: Item; gap: Gap | null }>();
  const [start] = useState(() => ({ dataTransfer }: DragEvent, item: Item, label: string) => {
    dataTransfer.effectAllowed = "move";
    dataTransfer.setData("text/plain", label);
    setDrag({ item, gap: null });
  });
  const gapOf = (item: Item, { clientY, currentTarget: list }: DragEvent) =>
    rules.gapAt(item, clientY - list.getBoundingClientRect().top + list.scrollTop, list);
  const listProps = {
    onDragEnd: () => setDrag(undefined),
    onDragEnter: (event: DragEvent) => drag && event.preventDefault(),
    onDragOver(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      const gap = gapOf(drag.item, event);
      if (gap?.line !== drag.gap?.line) setDrag({ ...drag, gap });
    },
    onDrop(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      const gap = gapOf(drag.item, event);
      if (gap) rules.onDrop(drag.item, gap);
      setDrag(undefined);
    },
  };
  return { start, gap: drag?.gap, listProps };
}
