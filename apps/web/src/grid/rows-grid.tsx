// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot be virtual in both directions
import { fieldsById } from "@bergscope/core/pure";
import type { Rows } from "@bergscope/core/shapes";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { useText } from "../i18n/text.ts";
import { Popover } from "../ui/popover.tsx";
import { cellAt, type GridCell, isComputed } from "./cells.ts";
import {
  frameStyle,
  type GridColumn,
  HEADER_HEIGHT,
  layoutColumns,
  ROW_HEIGHT,
} from "./columns.ts";
import { FileColumn } from "./file-column.tsx";
import { BodyRow, Gaps, gapHeight, HeaderRow } from "./grid-rows.tsx";
import { move, type Place } from "./movement.ts";
import styles from "./rows-grid.module.css";
import { useGridWindow } from "./use-grid-window.ts";
import { WhyValue } from "./why-value.tsx";

const NEAR_END_ROWS = 30;

export interface RowsGridProps {
  rows: Rows;
  /** The grid's accessible name. */
  label: string;
  /** The top left corner's two lines. */
  title?: ReactNode;
  caption?: ReactNode;
  /** What to say in place of "No rows". */
  empty?: ReactNode;
  /** A layout shared with another grid. A column that `rows` lacks is a gap. */
  columns?: readonly GridColumn[];
  /** Ids of columns to highlight. One that joins them is scrolled into view. */
  changed?: ReadonlySet<number>;
  /** How far it starts scrolled. */
  initialScroll?: { left: number; top: number };
  /** Called while the last rows are in view, again whenever `rows` changes. */
  onNearEnd?: () => void;
  /** What can be done with a cell, shown with its value. */
  cellActions?: (cell: GridCell, close: () => void) => ReactNode;
}

/** Fills a flex column, and draws only the cells in view. */
export function RowsGrid({
  rows,
  label,
  title,
  caption,
  empty,
  columns,
  changed,
  initialScroll,
  onNearEnd,
  cellActions,
}: RowsGridProps) {
  const { t } = useText();
  const activeId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => columns ?? layoutColumns([rows]), [columns, rows]);
  const fields = useMemo(
    () => layout.map(({ id }) => fieldsById(rows.schema).get(id)),
    [layout, rows.schema],
  );
  const rowCount = rows.rows.length;
  const { down, across, pageSize, height, lead, pinned, reveal } = useGridWindow(
    scroller,
    rowCount,
    layout,
    initialScroll,
  );
  const [active, setActive] = useState<Place | null>(null);
  const [isExplaining, setExplaining] = useState(false);

  const visibleRows = down.getVirtualItems();
  const visibleColumns = across.getVirtualItems();
  // Kept while only the rows scroll, so that those that stay are not drawn again.
  const shown = useMemo(
    () =>
      visibleColumns.map(({ key, index, start, size }) => ({
        key,
        located: fields[index],
        isPinned: index < pinned,
        placed: { column: index, left: start, width: size },
      })),
    [visibleColumns, fields, pinned],
  );
  // Pinned gaps have no middle of their own, and all must speak on one line.
  const gapSeen = pinned ? undefined : gapHeight(rows, height);
  const lastVisible = visibleRows.at(-1)?.index ?? 0;
  const activeRow = active && rows.rows[active.row];
  const activeField = active && fields[active.column];
  const activeColumn = active && across.measurementsCache[active.column];

  const explained =
    isExplaining &&
    activeRow &&
    activeField &&
    !isComputed(activeField.field) &&
    cellAt(rows, activeRow, activeField);

  const askForMore = useEffectEvent(() => onNearEnd?.());
  useEffect(() => {
    if (lastVisible >= rows.rows.length - NEAR_END_ROWS) askForMore();
  }, [lastVisible, rows]);

  const show = useEffectEvent(reveal);
  const revealed = useRef(new Set<number>());
  useEffect(() => {
    const column = layout.findIndex(({ id }) => changed?.has(id) && !revealed.current.has(id));
    revealed.current = new Set(changed);
    show(column);
  }, [changed, layout]);

  function onKeyDown(event: KeyboardEvent) {
    const withCells = fields.flatMap((located, column) => (located ? [column] : []));
    const from = active ?? { row: 0, column: withCells[0] ?? 0 };
    const explains = event.key === "Enter" || event.key === " ";
    const moved = move(from, event.key, event.ctrlKey || event.metaKey, {
      rowCount,
      columns: withCells,
      pageSize,
    });
    if (event.altKey || !(explains || moved)) return;
    event.preventDefault();
    const to = (active && moved) || from;
    setActive(to);
    setExplaining(explains);
    down.scrollToIndex(to.row);
    reveal(to.column);
  }

  function onClick({ target }: MouseEvent) {
    const cell = target instanceof Element ? target.closest("[role=gridcell]") : null;
    if (!cell) return;
    // ARIA counts from 1, and the header row and the file column come first.
    setActive({
      row: Number(cell.closest("[role=row]")?.ariaRowIndex) - 2,
      column: Number(cell.ariaColIndex) - 2,
    });
    setExplaining(true);
  }

  return (
    <div className={styles.frame} style={frameStyle(rowCount)}>
      <div
        ref={scroller}
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-readonly
        aria-rowcount={rows.next ? -1 : rowCount + 1}
        aria-colcount={layout.length + 1}
        aria-activedescendant={activeRow && activeField ? activeId : undefined}
        className={styles.grid}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <div
          className={styles.sheet}
          style={{ width: across.getTotalSize(), height: HEADER_HEIGHT + rowCount * ROW_HEIGHT }}
        >
          <HeaderRow
            rows={rows}
            columns={shown}
            title={title}
            caption={caption}
            changed={changed}
            lead={lead}
            namesGaps={!gapSeen}
          />
          <FileColumn
            rows={rows}
            width={lead}
            first={visibleRows[0]?.index ?? 0}
            last={lastVisible}
          />
          <Gaps rows={rows} columns={shown} seen={gapSeen} />
          {visibleRows.map(({ index, start }) => (
            <BodyRow
              key={index}
              rows={rows}
              columns={shown}
              index={index}
              top={start}
              active={active?.row === index ? { id: activeId, column: active.column } : undefined}
            />
          ))}
          {activeRow && activeColumn && (
            <div
              className={styles.cursorRow}
              style={{ top: HEADER_HEIGHT + active.row * ROW_HEIGHT, height: ROW_HEIGHT }}
            >
              <div
                ref={anchor}
                className={styles.cursor}
                style={{
                  marginLeft: activeColumn.start,
                  width: activeColumn.size,
                  ...(active.column < pinned && { left: activeColumn.start, zIndex: 2 }),
                }}
                data-open={Boolean(explained) || undefined}
              />
            </div>
          )}
        </div>
      </div>
      {rowCount === 0 && !rows.next && (
        <p className={styles.empty} style={{ top: HEADER_HEIGHT }}>
          {empty ?? t("grid.noRows")}
        </p>
      )}
      {explained && (
        <Popover
          label={t("grid.why.title")}
          triggerRef={anchor}
          isOpen
          onOpenChange={setExplaining}
        >
          <WhyValue cell={explained} schema={rows.schema}>
            {cellActions?.(explained, () => setExplaining(false))}
          </WhyValue>
        </Popover>
      )}
    </div>
  );
}
