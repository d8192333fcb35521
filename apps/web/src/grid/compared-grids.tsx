import type { Difference } from "@bergscope/core/shapes";
import { type UIEvent, useMemo, useRef } from "react";
import { columnsShowing, inOrderOf, layoutColumns, withPinned } from "./columns.ts";
import styles from "./rows-grid.module.css";
import { RowsGrid, type RowsGridProps } from "./rows-grid.tsx";

type Side = Pick<RowsGridProps, "rows" | "label" | "title" | "caption" | "empty">;

interface ComparedGridsProps {
  before: Side;
  /** Without it, `before` takes the whole height. */
  after?: Side | null;
  differences: readonly Pick<Difference, "fieldId" | "kind">[];
}

/** Two reads, one above the other, lined up by field id and scrolling together. */
export function ComparedGrids({ before, after, differences }: ComparedGridsProps) {
  const [beforeRows, afterRows] = [before.rows, after?.rows];
  const [dropped, changed] = useMemo(() => {
    const idsOf = (list: typeof differences) => new Set(list.map(({ fieldId }) => fieldId));
    const drops = differences.filter(({ kind }) => kind === "dropped");
    return [
      columnsShowing(beforeRows.schema, idsOf(drops)),
      afterRows && columnsShowing(afterRows.schema, idsOf(differences)),
    ];
  }, [beforeRows, afterRows, differences]);

  const columns = useMemo(
    () =>
      withPinned(
        layoutColumns(afterRows ? [beforeRows, afterRows] : [beforeRows]),
        new Set([...dropped, ...(changed ?? [])]),
      ),
    [beforeRows, afterRows, dropped, changed],
  );

  // A move is pending, so only the second grid shows it.
  const beforeColumns = useMemo(() => inOrderOf(columns, beforeRows.schema), [columns, beforeRows]);

  const shared = useRef({ left: 0, top: 0 });
  const followed = useRef(new WeakSet<Element>());
  function follow({ target, currentTarget }: UIEvent) {
    if (!(target instanceof HTMLElement) || target.role !== "grid") return;
    // Following fires a scroll event too, and answering that one would fight the user.
    if (followed.current.delete(target)) return;
    shared.current = { left: target.scrollLeft, top: target.scrollTop };
    for (const grid of currentTarget.querySelectorAll("[role=grid]")) {
      if (grid === target) continue;
      const { scrollLeft, scrollTop } = grid;
      grid.scrollTo(shared.current);
      if (grid.scrollLeft !== scrollLeft || grid.scrollTop !== scrollTop)
        followed.current.add(grid);
    }
  }

  return (
    <div className={styles.compared} onScrollCapture={follow}>
      <RowsGrid {...before} columns={beforeColumns} changed={dropped} />
      {after && (
        <RowsGrid {...after} columns={columns} changed={changed} initialScroll={shared.current} />
      )}
    </div>
  );
}
