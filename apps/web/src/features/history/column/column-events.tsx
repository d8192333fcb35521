import type { History, Lineage } from "@bergscope/core/shapes";
import { useText } from "../../../i18n/text.ts";
import { ViewLink } from "../../../table/view-link.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import { EventWords } from "../event-words.tsx";
import styles from "../panels.module.css";
import { eventLabel, stageTime } from "../wording.ts";

/** Each change of one column, with a link to the version that made it, if that is known. */
export function ColumnEvents({ history, field }: { history: History; field: Lineage }) {
  const text = useText();
  const { t } = text;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{t("history.facts.schema")}</th>
          <th>{t("history.compare.change")}</th>
          <th>{t("history.column.detail")}</th>
          <th>{t("history.facts.time")}</th>
        </tr>
      </thead>
      <tbody>
        {field.events.map((event, index) => {
          const { stage, kind, name, type, from, to } = event;
          const own = eventLabel(text, event);
          const none = t("history.facts.none");
          const plain =
            kind === "dropped" ? { name, type } : { from: from ?? none, to: to ?? none };
          let word = t(`common.differences.${kind}`);
          if (kind === "added" && index > 0) word = t("history.column.broughtBack");
          if (stage === 0 && history.earlier !== "none") word = t("history.column.firstSeen");
          const time = stageTime(text, history, stage);
          const version = history.versions[history.stages[stage]?.version ?? -1];
          return (
            <tr key={`${stage} ${kind}`}>
              <td>{t("common.schema", { id: history.stages[stage]?.schemaId ?? "" })}</td>
              <td>
                <span className={styles.kind}>
                  <ChangeGlyph kind={kind} fieldId={field.id} />
                  {word}
                </span>
              </td>
              <td className={styles.quiet}>
                <EventWords label={"phrase" in own ? plain : own} />
              </td>
              <td className={styles.time}>
                {version ? (
                  <ViewLink view="files" search={{ version: version.name }}>
                    {time}
                  </ViewLink>
                ) : (
                  time
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
