import { fieldsById, pathLabel, typeLabel } from "@bergscope/core/pure";
import type { Difference, History, Schema } from "@bergscope/core/shapes";
import { useMemo, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import styles from "../panels.module.css";
import { madeIn } from "../selection.ts";
import type { Selection } from "../use-selection.ts";

const PAGE = 100;

interface SideProps {
  schema: Schema;
  difference: Difference;
  side: "from" | "to";
}

/** A field as one of the two schemas has it. In the second, what differs is marked. */
function Side({ schema, difference, side }: SideProps) {
  const { t } = useText();
  const { kind, fieldId, [side]: value } = difference;
  const located = fieldsById(schema).get(fieldId);
  if (!located) return <span className={styles.quiet}>{t("history.compare.absent")}</span>;
  const name = pathLabel(located.path);
  let detail = value ?? t("history.facts.none");
  if (kind === "renamed") detail = typeLabel(located.field.type);
  if (kind === "moved") detail = t("history.position", { number: `${value}` });
  const Name = side === "to" && kind === "renamed" ? "mark" : "span";
  const Detail = side === "to" && kind !== "renamed" ? "mark" : "span";
  return (
    <code>
      {kind === "added" ? (
        <mark>{`${name} ${detail}`}</mark>
      ) : (
        <>
          <Name>{name}</Name> <Detail className={styles.quiet}>{detail}</Detail>
        </>
      )}
    </code>
  );
}

interface DifferenceTableProps {
  history: History;
  selection: Selection;
  from: Schema;
  to: Schema;
  differences: readonly Difference[];
}

/** The differences in the order in which they were made. */
export function DifferenceTable(props: DifferenceTableProps) {
  const { history, selection, from, to, differences } = props;
  const { t } = useText();
  const [limit, setLimit] = useState(PAGE);
  const { a, b } = selection.pair;
  const rows = useMemo(() => {
    const stagesOf = madeIn(history.fields, { a, b });
    return differences
      .map((difference) => ({ difference, stages: stagesOf(difference) }))
      .sort((left, right) => (left.stages.at(-1) ?? b) - (right.stages.at(-1) ?? b));
  }, [history, differences, a, b]);

  return (
    <div className={styles.scroll}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>{t("history.compare.field")}</th>
            <th>{t("history.compare.change")}</th>
            <th>{t("history.compare.in", { id: from["schema-id"] })}</th>
            <th>{t("history.compare.in", { id: to["schema-id"] })}</th>
            <th>{t(a > b ? "history.compare.undoes" : "history.compare.madeIn")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map(({ difference, stages }) => {
            const { fieldId, kind } = difference;
            const ids = stages.map((stage) => history.stages[stage]?.schemaId);
            const listed = ids.length > 3 ? [ids[0], "…", ids.at(-1)] : ids;
            return (
              <tr key={`${fieldId} ${kind}`}>
                <td>
                  <button type="button" onClick={() => selection.chooseField(fieldId)}>
                    <FieldChip id={fieldId} />
                  </button>
                </td>
                <td>
                  <span className={styles.kind}>
                    <ChangeGlyph kind={kind} />
                    {t(`common.differences.${kind}`)}
                  </span>
                </td>
                <td>
                  <Side schema={from} difference={difference} side="from" />
                </td>
                <td>
                  <Side schema={to} difference={difference} side="to" />
                </td>
                <td>{ids.length ? t("common.schema", { id: listed.join(", ") }) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > limit && (
        <Button variant="link" className={styles.more} onPress={() => setLimit(limit + 2 * PAGE)}>
          {t("history.more", { count: rows.length - limit })}
        </Button>
      )}
    </div>
  );
}
