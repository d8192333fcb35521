import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { History, Lineage } from "@bergscope/core/shapes";
import { X } from "lucide-react";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../../ui/glyphs.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { useTable } from "../../tables/current-table.ts";
import { ancestorsOf } from "../lanes.ts";
import styles from "../panels.module.css";
import { Label } from "../timeline/lane-track.tsx";
import type { Selection } from "../use-selection.ts";
import { ViewLink } from "../view-link.tsx";
import { eventLabel, stageTime } from "../wording.ts";
import { ColumnStorage } from "./column-storage.tsx";
import { TryRename } from "./try-rename.tsx";

interface ColumnPanelProps {
  history: History;
  field: Lineage;
  census: CensusRead;
  selection: Selection;
}

function ColumnEvents({ history, field }: Pick<ColumnPanelProps, "history" | "field">) {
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
                <Label label={"phrase" in own ? plain : own} />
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

/** One column's facts: its names and types over time, and the files that hold it. */
export function ColumnPanel({ history, field, census, selection }: ColumnPanelProps) {
  const { t, rich } = useText();
  const current = fieldsById(useTable().schema);
  const { id, path, type, dropped, namesakeId } = field;
  const today = current.get(id);
  const doc = today?.field.doc;
  // A field can come back only into a parent that is there, so the outermost dropped one returns.
  const outermost = [id, ...ancestorsOf(history.fields, id)].findLast((each) => !current.has(each));
  const title = (
    <span className={styles.kind}>
      <FieldChip id={id} /> <code>{pathLabel(path)}</code>
    </span>
  );
  const actions = (
    <>
      {outermost !== undefined && (
        <ViewLink view="change" search={{ undrop: `${outermost}` }}>
          {t(outermost === id ? "history.links.undrop" : "history.links.undropParent")}
        </ViewLink>
      )}
      {today?.role === "field" && <TryRename fieldId={id} name={today.field.name} />}
      <IconButton
        icon={X}
        label={t("common.close")}
        onPress={() => selection.chooseField(undefined)}
      />
    </>
  );
  return (
    <>
      <section aria-label={t("history.column.title")} className={styles.main}>
        <Toolbar
          className={styles.columnBar}
          title={title}
          caption={<code>{type}</code>}
          end={actions}
        >
          {dropped && <Badge>{t("history.column.dropped")}</Badge>}
        </Toolbar>
        <div className={styles.scroll}>
          <ColumnEvents history={history} field={field} />
          {doc && <p className={styles.remark}>{t("history.column.doc", { doc })}</p>}
          {namesakeId !== null && (
            <p className={styles.remark}>
              {rich("history.namesake", { chip: <FieldChip id={namesakeId} /> })}
            </p>
          )}
        </div>
      </section>
      <ColumnStorage field={field} census={census} />
    </>
  );
}
