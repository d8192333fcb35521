import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { History, Lineage } from "@bergscope/core/shapes";
import { X } from "lucide-react";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { ancestorsOf } from "../lanes.ts";
import styles from "../panels.module.css";
import type { Selection } from "../use-selection.ts";
import { ViewLink } from "../view-link.tsx";
import { ColumnEvents } from "./column-events.tsx";
import { ColumnStorage } from "./column-storage.tsx";
import { TryRename } from "./try-rename.tsx";

interface ColumnPanelProps {
  history: History;
  field: Lineage;
  census: CensusRead;
  selection: Selection;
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
        <ScrollArea className={styles.scroll}>
          <ColumnEvents history={history} field={field} />
          {doc && <p className={styles.remark}>{t("history.column.doc", { doc })}</p>}
          {namesakeId !== null && (
            <p className={styles.remark}>
              {rich("history.namesake", { chip: <FieldChip id={namesakeId} /> })}
            </p>
          )}
        </ScrollArea>
      </section>
      <ColumnStorage field={field} census={census} />
    </>
  );
}
