// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot be virtual in both directions
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys for its cells
import { type Located, pathLabel } from "@bergscope/core/pure";
import { type KeyboardEvent, useId, useMemo, useRef, useState } from "react";
import { frameStyle, HEADER_HEIGHT, isNumeric, ROW_HEIGHT } from "../../../grid/columns.ts";
import { HeaderCell } from "../../../grid/grid-cells.tsx";
import { move, type Place } from "../../../grid/movement.ts";
import grid from "../../../grid/rows-grid.module.css";
import { useGridWindow } from "../../../grid/use-grid-window.ts";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { Popover } from "../../../ui/popover.tsx";
import { DiffValue } from "./diff-cell.tsx";
import styles from "./diff-grid.module.css";
import { type DiffRow, layoutOf } from "./diff-layout.ts";
import { KIND_ICONS } from "./kinds.ts";

const KIND_WIDTHS = { wide: 120, narrow: 100 };
const CELL_CHARACTERS = 120;
const OPENED_CHARACTERS = 20_000;

/** Fills a flex column, and draws only the cells in view. A cell opens to show all of its values. */
export function DiffGrid({ rows, columns }: { rows: DiffRow[]; columns: Located[] }) {
  const { t } = useText();
  const activeId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => layoutOf(columns, rows), [columns, rows]);
  const { down, across, pageSize, lead, reveal } = useGridWindow(
    scroller,
    rows.length,
    layout,
    undefined,
    KIND_WIDTHS,
  );
  const [active, setActive] = useState<Place>();
  const [isOpen, setOpen] = useState(false);
  const [activeRow, activeColumn] = [active && rows[active.row], active && columns[active.column]];
  const activeBox = active && across.measurementsCache[active.column];
  const shown = across.getVirtualItems().flatMap(({ index, start, size }) => {
    const located = columns[index];
    return located ? { located, column: index, left: start, width: size } : [];
  });

  function goTo(place: Place, opens: boolean) {
    setActive(place);
    setOpen(opens);
    down.scrollToIndex(place.row);
    reveal(place.column);
  }

  function onKeyDown(event: KeyboardEvent) {
    const from = activeRow && activeColumn && active ? active : { row: 0, column: 0 };
    const opens = event.key === "Enter" || event.key === " ";
    const extent = { rowCount: rows.length, columns: [...columns.keys()], pageSize };
    const moved = move(from, event.key, event.ctrlKey || event.metaKey, extent);
    if (event.altKey || !(opens || moved)) return;
    event.preventDefault();
    goTo((active && moved) || from, opens);
  }

  return (
    <div className={grid.frame} style={frameStyle(rows.length)}>
      <div
        ref={scroller}
        role="grid"
        tabIndex={0}
        aria-label={t("rowDiff.grid")}
        aria-readonly
        aria-rowcount={rows.length + 1}
        aria-colcount={columns.length + 1}
        aria-activedescendant={activeRow && activeColumn ? activeId : undefined}
        className={grid.grid}
        onKeyDown={onKeyDown}
      >
        <div
          className={grid.sheet}
          style={{ width: across.getTotalSize(), height: HEADER_HEIGHT + rows.length * ROW_HEIGHT }}
        >
          <div
            role="row"
            aria-rowindex={1}
            className={grid.header}
            style={{ height: HEADER_HEIGHT }}
          >
            <div
              role="columnheader"
              aria-colindex={1}
              className={grid.corner}
              style={{ width: lead }}
            >
              <span>{t("rowDiff.corner")}</span>
            </div>
            {shown.map((cell) => (
              <HeaderCell key={cell.located.field.id} {...cell} isChanged={false} />
            ))}
          </div>
          {down.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            if (!row) return null;
            const Icon = KIND_ICONS[row.kind];
            return (
              <div
                key={index}
                role="row"
                aria-rowindex={index + 2}
                data-kind={row.kind}
                className={styles.row}
                style={{ top: start, height: ROW_HEIGHT }}
              >
                <div
                  role="rowheader"
                  aria-colindex={1}
                  className={styles.kind}
                  style={{ width: lead }}
                >
                  <Icon /> {t(`rowDiff.kinds.${row.kind}`)}
                </div>
                {shown.map(({ located, column, left, width }) => {
                  const { id, type } = located.field;
                  const isActive = active?.row === index && active.column === column;
                  return (
                    <div
                      key={id}
                      role="gridcell"
                      id={isActive ? activeId : undefined}
                      aria-colindex={column + 2}
                      aria-selected={isActive}
                      data-field-id={id}
                      data-changed={row.changed.has(id) || undefined}
                      className={cx(grid.cell, styles.cell, isNumeric(type) && styles.numeric)}
                      style={{ left, width }}
                      onClick={() => goTo({ row: index, column }, true)}
                    >
                      <DiffValue
                        row={row}
                        located={located}
                        limit={CELL_CHARACTERS}
                        newWidth={layout[column]?.newWidth}
                      />
                    </div>
                  );
                })}
              </div>
            );
          })}
          {active && activeRow && activeBox && (
            <div
              className={grid.cursorRow}
              style={{ top: HEADER_HEIGHT + active.row * ROW_HEIGHT, height: ROW_HEIGHT }}
            >
              <div
                ref={anchor}
                className={grid.cursor}
                style={{ marginLeft: activeBox.start, width: activeBox.size }}
                data-open={isOpen || undefined}
              />
            </div>
          )}
        </div>
      </div>
      {isOpen && activeRow && activeColumn && (
        <Popover
          label={pathLabel(activeColumn.path)}
          triggerRef={anchor}
          isOpen
          onOpenChange={setOpen}
        >
          <div className={styles.opened}>
            <DiffValue row={activeRow} located={activeColumn} limit={OPENED_CHARACTERS} />
          </div>
        </Popover>
      )}
    </div>
  );
}
