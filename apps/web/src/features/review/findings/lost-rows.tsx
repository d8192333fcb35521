import { isPrimitive, typeLabel } from "@bergscope/core/pure";
import type { Cell, Field, LostRows } from "@bergscope/core/shapes";
import { valueText } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import styles from "./details.module.css";

const MAX_LETTERS = 40;

const Heading = ({ field, side }: { field: Field; side?: string }) => (
  <th scope="col">
    <p>
      <code>{field.name}</code> {side}
    </p>
    <p>
      <FieldChip id={field.id} /> <code>{typeLabel(field.type)}</code>
    </p>
  </th>
);

const ValueCell = ({ cell, field: { type }, isAbsent }: ValueCellProps) => (
  <td
    data-null={cell === null || undefined}
    data-absent={(cell === null && isAbsent) || undefined}
    data-number={(isPrimitive(type) && /^(int|long|float|double|decimal)/.test(type)) || undefined}
  >
    {valueText(cell, type, MAX_LETTERS)}
  </td>
);

interface ValueCellProps {
  cell: Cell;
  field: Field;
  isAbsent?: boolean;
}

interface LostRowsTableProps {
  lost: LostRows;
  /** Whether the script adds the column, which the rows' files therefore predate. */
  isAdded: boolean;
}

export function LostRowsTable({ lost: { key, before, after, rows }, isAdded }: LostRowsTableProps) {
  const { t } = useText();
  return (
    <ScrollArea className={styles.rows}>
      <table aria-label={t("change.preview.compare")}>
        <thead>
          <tr>
            {key && <Heading field={key} />}
            <Heading field={before} side={t("review.before")} />
            <Heading field={after} side={t("review.after")} />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {key && <ValueCell cell={row.key} field={key} />}
              <ValueCell cell={row.before} field={before} />
              <ValueCell cell={row.after} field={after} isAbsent={isAdded} />
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollArea>
  );
}
