import { pathLabel } from "@bergscope/core/pure";
import type { FieldEvent, History, Lineage } from "@bergscope/core/shapes";
import { useMemo } from "react";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import { EventWords } from "../event-words.tsx";
import type { Selection } from "../use-selection.ts";
import { eventLabel, remainsOf, type Stored } from "../wording.ts";
import styles from "./list.module.css";

const MOST_CHANGES = 6;

export interface ListView {
  history: History;
  selection: Selection;
  stored: ReadonlyMap<number, Stored>;
}

function Detail({ field, event }: { field: Lineage; event: FieldEvent }) {
  const label = eventLabel(useText(), event);
  const name = pathLabel([...field.path.slice(0, -1), event.name]);
  if (event.kind === "dropped")
    return (
      <s className={styles.quiet}>
        <code>{name}</code>
      </s>
    );
  if ("phrase" in label) return <code>{name}</code>;
  return (
    <span className={styles.quiet}>
      {event.kind !== "renamed" && "from" in label && <code className={styles.name}>{name} </code>}
      <EventWords label={"name" in label ? { ...label, name } : label} />
    </span>
  );
}

/** How a schema differs from the one before. Each difference leads to its column. */
export function StageChanges({ history, selection, stored, index }: ListView & { index: number }) {
  const { t } = useText();
  const { fields, stages, expiredSchemaIds } = history;
  const changes = useMemo(
    () =>
      fields.flatMap((field) =>
        field.events.flatMap((event) => (event.stage === index ? { field, event } : [])),
      ),
    [fields, index],
  );
  const [before = -1, own = -1] = [index - 1, index].map((at) => stages[at]?.schemaId);
  const expired = expiredSchemaIds.filter((id) => id > before && id < own).length;
  return (
    <div className={styles.changes}>
      {changes.slice(0, MOST_CHANGES).map(({ field, event }) => {
        const { id, dropped, events } = field;
        const remains = dropped && event === events.at(-1) && remainsOf(stored.get(id));
        const count = stored.get(id)?.files ?? 0;
        return (
          <button
            key={`${id} ${event.kind}`}
            type="button"
            className={styles.change}
            onClick={() => selection.chooseField(id)}
          >
            <ChangeGlyph kind={event.kind} fieldId={id} />
            <span>
              {t(`common.differences.${event.kind}`)} <FieldChip id={id} />{" "}
              <Detail field={field} event={event} />{" "}
              {remains && <small>{t(`history.list.${remains}`, { count })}</small>}
            </span>
          </button>
        );
      })}
      {changes.length > MOST_CHANGES && (
        <Button variant="link" onPress={() => selection.compare({ a: index - 1, b: index })}>
          {t("history.list.allChanges", { count: changes.length })}
        </Button>
      )}
      {expired > 0 && <small>{t("history.list.withExpired", { count: expired })}</small>}
    </div>
  );
}
