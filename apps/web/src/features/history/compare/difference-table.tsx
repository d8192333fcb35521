import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "../panels.module.css";
import type { ComparedRow, Comparison } from "./comparison.ts";

/** In the second schema, what differs is marked. */
function SideText({ row, end }: { row: ComparedRow; end: "from" | "to" }) {
  const { t } = useText();
  const { kind, [end]: side } = row;
  if (!side) return <span className={styles.quiet}>{t("history.compare.absent")}</span>;
  const Name = end === "to" && kind === "renamed" ? "mark" : "span";
  const Detail = end === "to" && kind !== "renamed" ? "mark" : "span";
  return (
    <code>
      {kind === "added" ? (
        <mark>{`${side.name} ${side.detail}`}</mark>
      ) : (
        <>
          <Name>{side.name}</Name> <Detail className={styles.quiet}>{side.detail}</Detail>
        </>
      )}
    </code>
  );
}

interface DifferenceTableProps {
  comparison: Comparison;
  onChoose: (fieldId: number) => void;
}

export function DifferenceTable({
  comparison: { headings, rows },
  onChoose,
}: DifferenceTableProps) {
  const { t } = useText();
  const { start, end, pager } = usePages(rows.length);
  return (
    <ScrollArea className={styles.scroll}>
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(start, end).map((row) => (
            <tr key={`${row.fieldId} ${row.kind}`}>
              <td>
                <button type="button" onClick={() => onChoose(row.fieldId)}>
                  <FieldChip id={row.fieldId} />
                </button>
              </td>
              <td>
                <span className={styles.kind}>
                  <ChangeGlyph kind={row.kind} />
                  {t(`common.differences.${row.kind}`)}
                </span>
              </td>
              <td data-heading={headings[2]}>
                <SideText row={row} end="from" />
              </td>
              <td data-heading={headings[3]}>
                <SideText row={row} end="to" />
              </td>
              <td data-heading={headings[4]}>{row.madeIn}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pager && <div className={styles.more}>{pager}</div>}
    </ScrollArea>
  );
}
