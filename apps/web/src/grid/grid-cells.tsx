// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot be virtual in both directions
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
import { type Located, pathLabel, typeText } from "@bergscope/core/pure";
import type { Rows } from "@bergscope/core/shapes";
import { memo } from "react";
import { useText } from "../i18n/text.ts";
import { cx } from "../lib/class-names.ts";
import { FieldChip } from "../ui/field-chip.tsx";
import { cellAt, isComputed } from "./cells.ts";
import { isNumeric, isTagged } from "./columns.ts";
import origins from "./origins.module.css";
import styles from "./rows-grid.module.css";
import { Value } from "./value.tsx";

/** More than the widest column shows. */
const CELL_CHARACTERS = 120;

export interface Placed {
  column: number;
  left: number;
  width: number;
}

interface HeaderCellProps extends Placed {
  located: Located;
  isChanged: boolean;
}

export function HeaderCell({ located, isChanged, column, left, width }: HeaderCellProps) {
  const { id, type, doc } = located.field;
  const [name, typeName] = [pathLabel(located.path), typeText(type)];
  return (
    <div
      role="columnheader"
      aria-colindex={column + 2}
      data-field-id={id}
      data-changed={isChanged || undefined}
      title={[`${name} ${typeName}`, doc].filter(Boolean).join("\n")}
      className={styles.columnHeader}
      style={{ left, width }}
    >
      <code className={styles.name}>{name}</code>
      <span className={styles.type}>
        {!isComputed(located.field) && <FieldChip id={id} />}
        <code>{typeName}</code>
      </span>
    </div>
  );
}

interface BodyCellProps extends Placed {
  rows: Rows;
  row: Rows["rows"][number];
  located: Located;
  /** Only the active cell has one. */
  activeId: string | undefined;
}

export const BodyCell = memo(
  ({ rows, row, located, activeId, column, left, width }: BodyCellProps) => {
    const { t } = useText();
    const cell = cellAt(rows, row, located);
    const { kind } = cell;
    return (
      <div
        role="gridcell"
        id={activeId}
        aria-colindex={column + 2}
        aria-selected={activeId !== undefined}
        data-field-id={located.field.id}
        data-origin={kind}
        data-numeric={isNumeric(located.field.type) || undefined}
        className={cx(styles.cell, origins.origin)}
        style={{ left, width }}
      >
        <span data-value className={styles.value}>
          <Value cell={cell} limit={CELL_CHARACTERS} />
        </span>
        {isTagged(kind) && <span className={styles.tag}>{t(`grid.tags.${kind}`)}</span>}
        {kind === "absent" && <span className="visually-hidden">{t("grid.legend.absent")}</span>}
      </div>
    );
  },
);
