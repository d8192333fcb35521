import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import type { NodeAddress } from "../../api/tree.ts";
import { useIsPhone, useIsTouch } from "../../lib/screen.ts";
import { FileName } from "../../ui/file-name.tsx";
import { Caption } from "../../ui/toolbar.tsx";
import styles from "./files-view.module.css";
import { keyStep } from "./key-step.ts";

interface FilePickerProps<Item> {
  label: string;
  items: readonly Item[];
  /** Asked only of the rows in view. */
  describe: (item: Item) => { address: NodeAddress; caption: string };
  onPick: (address: NodeAddress) => void;
  onNearEnd?: () => void;
  autoFocus?: boolean;
  ref?: RefObject<HTMLDivElement | null>;
}

/** A list of files of any length, of which only those in view are drawn. */
export function FilePicker<Item>(props: FilePickerProps<Item>) {
  const { label, items, describe, onPick, onNearEnd, autoFocus, ref } = props;
  const rowHeight = useIsTouch() ? 40 : 28;
  const nameLength = useIsPhone() ? 26 : 40;
  const id = useId();
  const own = useRef<HTMLDivElement>(null);
  const list = ref ?? own;
  const [active, setActive] = useState(0);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => list.current,
    estimateSize: () => rowHeight,
    overscan: 4,
  });
  const shown = rows.getVirtualItems();
  const reachedEnd = shown.at(-1)?.index === items.length - 1 ? items.length : 0;
  const askForMore = useEffectEvent(() => onNearEnd?.());
  useEffect(() => {
    if (reachedEnd) askForMore();
  }, [reachedEnd]);
  useEffect(() => {
    if (autoFocus) list.current?.focus({ preventScroll: true });
  }, [autoFocus, list]);

  function onKeyDown(event: KeyboardEvent) {
    const [step, item] = [keyStep(event.key), items[active]];
    if (step) {
      const to = Math.max(0, Math.min(active + step, items.length - 1));
      setActive(to);
      rows.scrollToIndex(to);
    } else if (event.key === "Enter" && item) onPick(describe(item).address);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={
        shown.some(({ index }) => index === active) ? `${id}-${active}` : undefined
      }
      className={styles.members}
      style={{ height: rows.getTotalSize() }}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize() }} />
      {shown.map(({ index, start }) => {
        const item = items[index];
        if (!item) return null;
        const { address, caption } = describe(item);
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list keeps the focus and the keys
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            className={styles.member}
            style={{ top: start, height: rowHeight }}
            onClick={() => onPick(address)}
          >
            <FileName path={address.path} length={nameLength} />
            <Caption>{caption}</Caption>
          </div>
        );
      })}
    </div>
  );
}
