import { pathLabel } from "@bergscope/core/pure";
import { useState } from "react";
import { valueText } from "../grid/cells.ts";
import { isTagged } from "../grid/columns.ts";
import type { Place } from "../grid/movement.ts";
import origins from "../grid/origins.module.css";
import { Value } from "../grid/value.tsx";
import { type Text, useText } from "../i18n/text.ts";
import { useIsTouch } from "../lib/screen.ts";
import { FieldChip } from "../ui/field-chip.tsx";
import { fieldProps } from "../ui/field-colour.ts";
import { ScrollArea } from "../ui/scroll-area.tsx";
import { Caption } from "../ui/toolbar.tsx";
import type { FileComparison, JudgedCell, Mode } from "./comparison.ts";
import { Mark } from "./marks.tsx";
import styles from "./reading.module.css";

const MAX_COLUMNS = 24;
const CELL_CHARACTERS = 32;
const TITLE_CHARACTERS = 400;

interface Judged {
  cell: JudgedCell;
  /** What Iceberg reads in its place. */
  right: JudgedCell | undefined;
}

function linesOf({ cell, right }: Judged, { t }: Text): string[] {
  const whole = (of?: JudgedCell) =>
    valueText(of?.value ?? null, cell.located.field.type, TITLE_CHARACTERS);
  const note = cell.mark === "correct" ? [] : [t("hive.result.right", { value: whole(right) })];
  return [whole(cell), ...note];
}

function ResultCell({ isTapped, onTap, ...judged }: Judged & { isTapped: boolean; onTap(): void }) {
  const text = useText();
  const { cell } = judged;
  const { mark, kind, located } = cell;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap stands in for hovering over the title
    <td
      {...fieldProps(located.field.id)}
      data-mark={mark}
      data-origin={kind}
      data-tapped={isTapped || undefined}
      title={linesOf(judged, text).join("\n")}
      className={origins.origin}
      onClick={onTap}
    >
      <div>
        <code data-value>
          <Value cell={cell} limit={CELL_CHARACTERS} />
        </code>
        {isTagged(kind) && <small>{text.t(`grid.tags.${kind}`)}</small>}
        {mark !== "correct" && <Mark verdict={mark} />}
      </div>
    </td>
  );
}

/** Below the table, where it hides no wire. */
function Tapped(judged: Judged) {
  const { field, path } = judged.cell.located;
  const [value, note] = linesOf(judged, useText());
  return (
    <>
      <p>
        <FieldChip id={field.id} /> <code>{`${pathLabel(path)} = ${value}`}</code>
      </p>
      {note && <p>{note}</p>}
    </>
  );
}

export function ResultTable({ comparison, mode }: { comparison: FileComparison; mode: Mode }) {
  const { t } = useText();
  const { columns, differs, iceberg } = comparison;
  const { cells } = comparison[mode];
  const shown = columns.slice(0, MAX_COLUMNS);
  const rows = t("common.rows", { count: cells.length });
  const count = columns.length;
  const isTouch = useIsTouch();
  const [place, setPlace] = useState<Place>();
  const at = isTouch ? place : undefined;
  const tapped = at && cells[at.row]?.[at.column];
  return (
    <>
      <h4>
        {t("hive.result.title")}{" "}
        <Caption>
          {differs ? t("hive.result.differing", { rows, count }) : t("hive.result.same", { rows })}
          {count > MAX_COLUMNS && t("hive.result.first", { count: MAX_COLUMNS })}
        </Caption>
      </h4>
      <ScrollArea className={styles.grid}>
        <table aria-label={t("hive.result.title")}>
          <thead>
            <tr>
              {shown.map(({ field, path }) => (
                <th key={field.id} scope="col">
                  <code>{pathLabel(path)}</code>
                  <FieldChip id={field.id} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.map((row, index) => (
              <tr key={row[0]?.position}>
                {row.slice(0, MAX_COLUMNS).map((cell, column) => (
                  <ResultCell
                    key={cell.located.field.id}
                    cell={cell}
                    right={iceberg.cells[index]?.[column]}
                    isTapped={cell === tapped}
                    onTap={() => setPlace({ row: index, column })}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      <div aria-live="polite" className={styles.tapped}>
        {tapped && <Tapped cell={tapped} right={iceberg.cells[at.row]?.[at.column]} />}
      </div>
    </>
  );
}
