import type { Located } from "@bergscope/core/pure";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { useTable } from "../../../table/current-table.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { changedFields } from "../changed-fields.ts";
import { useRowDrag } from "../use-row-drag.ts";
import type { Form } from "./actions.ts";
import { FieldRow, INDENT } from "./field-row.tsx";
import styles from "./tree.module.css";
import { nearestGap, ROW_HEIGHTS, treeRows } from "./tree-rows.ts";

const PADDING = 6;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

interface SchemaTreeProps {
  editor: Editor;
  query: string;
  onForm: (form: Form) => void;
}

export function SchemaTree({ editor, query, onForm }: SchemaTreeProps) {
  const { t } = useText();
  const { schema } = useTable();
  const { shown } = editor;
  const scroller = useRef<HTMLDivElement>(null);
  const [folded, setFolded] = useState<ReadonlySet<number>>(new Set());
  const [activeId, setActiveId] = useState<number>();
  const rows = useMemo(
    () => treeRows(schema, shown?.acceptedSchema ?? schema, folded, query),
    [schema, shown, folded, query],
  );
  const changed = useMemo(() => new Set(changedFields(shown).map((each) => each.fieldId)), [shown]);
  const indexOf = (id: unknown) => rows.findIndex(({ located }) => located.field.id === id);
  const active = Math.max(0, indexOf(activeId));
  const isTouch = useIsTouch();
  const rowHeight = ROW_HEIGHTS[isTouch ? "touch" : "mouse"];
  const list = useVirtualizer({
    getScrollElement: () => scroller.current,
    count: rows.length,
    estimateSize: () => rowHeight,
    // The virtualizer asks for the heights again only when this function changes.
    getItemKey: useCallback((index: number) => index * rowHeight, [rowHeight]),
    paddingStart: PADDING,
    overscan: 3,
    // The active row stays drawn, so that it keeps the focus and a drag while the list scrolls.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), active])].sort((a, b) => a - b),
  });

  const newest = shown?.steps.at(-1);
  const newestIndex = indexOf(newest?.fieldId);
  const revealed = useRef(newest?.sql);
  useEffect(() => {
    if (revealed.current !== newest?.sql && newestIndex >= 0) list.scrollToIndex(newestIndex);
    revealed.current = newest?.sql;
  }, [newest, newestIndex, list]);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const isOnRow = event.target instanceof Element && event.target.role === "treeitem";
    if (!step || event.altKey || !isOnRow) return;
    event.preventDefault();
    const index = Math.min(rows.length - 1, Math.max(0, active + step));
    const id = rows[index]?.located.field.id;
    flushSync(() => setActiveId(id));
    scroller.current?.querySelector<HTMLElement>(`[data-field-id="${id}"]`)?.focus();
  }

  const drag = useRowDrag({
    gapAt: (located: Located, y) => nearestGap(rows, located, (y - PADDING) / rowHeight),
    onDrop: ({ field }, { position }) => editor.make({ op: "move", fieldId: field.id, position }),
  });

  const fold = useCallback((id: number, isFolded: boolean) => {
    setFolded((ids) => new Set(isFolded ? [...ids, id] : [...ids].filter((each) => each !== id)));
  }, []);

  return (
    <div
      ref={scroller}
      role="tree"
      aria-label={t("change.tree.title")}
      className={styles.tree}
      onKeyDown={onKeyDown}
      {...drag.listProps}
    >
      <div className={styles.sheet} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          const { id } = row.located.field;
          return (
            <FieldRow
              key={id}
              row={row}
              top={start}
              isTouch={isTouch}
              editor={editor}
              isChanged={changed.has(id)}
              isActive={index === active}
              isFolded={folded.has(id)}
              onFold={fold}
              onActive={setActiveId}
              onDrag={drag.start}
              onForm={onForm}
            />
          );
        })}
        {drag.gap && (
          <div
            data-insertion-line
            className={styles.line}
            style={{
              top: PADDING + drag.gap.line * rowHeight,
              left: 42 + drag.gap.depth * INDENT,
            }}
          />
        )}
      </div>
    </div>
  );
}
