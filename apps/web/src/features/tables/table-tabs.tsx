import type { TableDetail } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { type Text, useText } from "../../i18n/text.ts";
import { baseName, middleEllipsis } from "../../lib/file-names.ts";
import { effective, useDraftState } from "../../table/draft/store.ts";
import styles from "./table-page.module.css";
import { VIEWS } from "./views.ts";

function summaryOf(table: TableDetail, { t, format }: Text): string {
  const { dataFiles, deleteFiles, records } = table.totals;
  // The total counts deleted rows too, so it is the table's size only without delete files.
  const rows = deleteFiles ? null : records;
  return [
    t("tables.current", { schema: table.currentSchemaId }),
    middleEllipsis(baseName(table.metadataFile), 34),
    table.currentSnapshotId === null
      ? t("tables.noData")
      : dataFiles !== null && t("common.dataFiles", { count: dataFiles }),
    deleteFiles && t("common.deleteFiles", { count: deleteFiles }),
    table.currentSnapshotId !== null &&
      rows !== null &&
      (rows === 1
        ? t("common.rows", { count: 1 })
        : t("tables.manyRows", { amount: format.compact(rows) })),
  ]
    .filter(Boolean)
    .join(" · ");
}

function PendingCount({ table }: { table: TableDetail }) {
  const { format } = useText();
  const { sql, binding } = useDraftState(table).draft;
  const count = sql ? effective(binding?.steps ?? []).length : 0;
  return count > 0 && <span className={styles.count}>{format.count(count)}</span>;
}

export function TableTabs({ id, table }: { id: string; table: TableDetail | undefined }) {
  const text = useText();
  return (
    <div className={styles.bar}>
      <nav aria-label={text.t("tables.viewsLabel")} className={styles.tabs}>
        {VIEWS.map((view) => (
          <Link key={view} to={`/tables/$id/${view}`} params={{ id }} className={styles.tab}>
            {text.t(`tables.views.${view}`)}
            {view === "change" && table && <PendingCount table={table} />}
          </Link>
        ))}
      </nav>
      {table && (
        <p className={styles.summary} title={table.metadataFile}>
          {summaryOf(table, text)}
        </p>
      )}
    </div>
  );
}
