// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot be virtual in both directions
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
import type { Located } from "@bergscope/core/pure";
import type { Rows } from "@bergscope/core/shapes";
import { type Key, memo, type ReactNode } from "react";
import { useText } from "../i18n/text.ts";
import { baseName } from "../lib/file-names.ts";
import { isComputed } from "./cells.ts";
import { HEADER_HEIGHT, ROW_HEIGHT } from "./columns.ts";
import { BodyCell, HeaderCell, type Placed } from "./grid-cells.tsx";
import styles from "./rows-grid.module.css";

interface Column {
  key: Key;
  /** Without a field it is a gap: only the grid that this one is compared with has it. */
  located: Located | undefined;
  isPinned: boolean;
  placed: Placed;
}

interface InView {
  rows: Rows;
  columns: readonly Column[];
}

/** A row's cells. The pinned ones lie on a strip that sticks to the left and covers the others. */
function Cells({
  columns,
  draw,
}: Pick<InView, "columns"> & { draw: (column: Column) => ReactNode }) {
  const last = columns.findLast(({ isPinned }) => isPinned)?.placed;
  return (
    <>
      {last && (
        <div role="none" className={styles.pinned} style={{ width: last.left + last.width }}>
          {columns.filter(({ isPinned }) => isPinned).map(draw)}
        </div>
      )}
      {columns.filter(({ isPinned }) => !isPinned).map(draw)}
    </>
  );
}

interface HeaderRowProps extends InView {
  /** Whether gaps say so here, and not in their middle. */
  namesGaps: boolean;
  /** The width of the file column. */
  lead: number;
  title: ReactNode;
  caption: ReactNode;
  changed: ReadonlySet<number> | undefined;
}

export function HeaderRow({
  rows,
  columns,
  title,
  caption,
  changed,
  lead,
  namesGaps,
}: HeaderRowProps) {
  const { t } = useText();
  return (
    <div role="row" aria-rowindex={1} className={styles.header} style={{ height: HEADER_HEIGHT }}>
      <div role="columnheader" aria-colindex={1} className={styles.corner} style={{ width: lead }}>
        {title ? (
          <strong>{title}</strong>
        ) : (
          <span>{t(rows.columns.some(isComputed) ? "grid.computed" : "grid.file")}</span>
        )}
        {caption && <span>{caption}</span>}
      </div>
      <Cells
        columns={columns}
        draw={({ key, located, placed }) =>
          located ? (
            <HeaderCell
              key={key}
              {...placed}
              located={located}
              isChanged={changed?.has(located.field.id) ?? false}
            />
          ) : (
            <div
              key={key}
              role="columnheader"
              aria-colindex={placed.column + 2}
              data-gap={key}
              className={styles.gapHeader}
              style={{ left: placed.left, width: placed.width }}
            >
              <span className={namesGaps ? undefined : "visually-hidden"}>
                {t("grid.notInSchema", { id: rows.schemaId })}
              </span>
            </div>
          )
        }
      />
    </div>
  );
}

/** How much of a gap is seen, if it has room for its words below the header. `height` is the grid's own. */
export function gapHeight({ rows }: Rows, height: number): number | undefined {
  const seen = Math.min(height, HEADER_HEIGHT + rows.length * ROW_HEIGHT);
  return seen < HEADER_HEIGHT * 2 + ROW_HEIGHT ? undefined : seen;
}

/** Given the height that is seen of it, each gap says so in its middle. */
export function Gaps({ rows, columns, seen }: InView & { seen: number | undefined }) {
  const { t } = useText();
  return columns.map(
    ({ key, located, isPinned, placed: { left, width } }) =>
      !located &&
      !isPinned && (
        <div key={key} aria-hidden className={styles.gap} style={{ left, width }}>
          {seen && (
            <span style={{ height: seen }}>{t("grid.notInSchema", { id: rows.schemaId })}</span>
          )}
        </div>
      ),
  );
}

interface BodyRowProps extends InView {
  index: number;
  top: number;
  /** The active cell, if it is in this row. */
  active: { id: string; column: number } | undefined;
}

export const BodyRow = memo(function BodyRow({ rows, columns, index, top, active }: BodyRowProps) {
  const { t } = useText();
  const row = rows.rows[index];
  if (!row) return null;
  const file = rows.files[row.file];
  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      data-pending={file?.pending || undefined}
      className={styles.row}
      style={{ top, height: ROW_HEIGHT }}
    >
      <span role="rowheader" aria-colindex={1} className="visually-hidden">
        {file?.pending ? t("grid.pending") : file ? baseName(file.path) : t("grid.computed")}
      </span>
      <Cells
        columns={columns}
        draw={({ key, located, isPinned, placed }) =>
          located ? (
            <BodyCell
              key={key}
              {...placed}
              rows={rows}
              row={row}
              located={located}
              activeId={active?.column === placed.column ? active.id : undefined}
            />
          ) : (
            isPinned && (
              <div
                key={key}
                aria-hidden
                className={styles.gap}
                style={{ left: placed.left, width: placed.width }}
              />
            )
          )
        }
      />
    </div>
  );
});
