import { pathLabel } from "@bergscope/core/pure";
import { valueText } from "../grid/cells.ts";
import { isTagged } from "../grid/columns.ts";
import origins from "../grid/origins.module.css";
import { Value } from "../grid/value.tsx";
import { useText } from "../i18n/text.ts";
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

function ResultCell({ cell, right }: { cell: JudgedCell; right: JudgedCell | undefined }) {
  const { t } = useText();
  const { mark, kind, located } = cell;
  const whole = (of?: JudgedCell) =>
    valueText(of?.value ?? null, located.field.type, TITLE_CHARACTERS);
  const note = mark === "correct" ? [] : [t("hive.result.right", { value: whole(right) })];
  return (
    <td
      {...fieldProps(located.field.id)}
      data-mark={mark}
      data-origin={kind}
      title={[whole(cell), ...note].join("\n")}
      className={origins.origin}
    >
      <div>
        <code data-value>
          <Value cell={cell} limit={CELL_CHARACTERS} />
        </code>
        {isTagged(kind) && <small>{t(`grid.tags.${kind}`)}</small>}
        {mark !== "correct" && <Mark verdict={mark} />}
      </div>
    </td>
  );
}

export function ResultTable({ comparison, mode }: { comparison: FileComparison; mode: Mode }) {
  const { t } = useText();
  const { columns, differs, iceberg } = comparison;
  const { cells } = comparison[mode];
  const shown = columns.slice(0, MAX_COLUMNS);
  const rows = t("common.rows", { count: cells.length });
  const count = columns.length;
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
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
    </>
  );
}
