import { type RowsQuery, useRows } from "../../../api/rows.ts";
import { FILE_WIDTH, HEADER_HEIGHT, ROW_HEIGHT } from "../../../grid/columns.ts";
import { RowsGrid } from "../../../grid/rows-grid.tsx";
import { RowsProblems } from "../../../grid/rows-problems.tsx";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { ErrorInPlace, Notice, Skeleton } from "../../../ui/states.tsx";
import styles from "./inspector.module.css";

const IN_VIEW = 6;
const SCROLLBAR = 12;

/** A data file's first live rows. */
export function FirstRows({ query }: { query: RowsQuery }) {
  const { t } = useText();
  const { data: rows, error, refetch, isPlaceholderData } = useRows(useTable(), query);
  if (error) return <ErrorInPlace error={error} onRetry={refetch} />;
  if (!rows || isPlaceholderData) return <Skeleton rows={3} rowHeight={ROW_HEIGHT} />;
  const height = HEADER_HEIGHT + Math.min(rows.rows.length, IN_VIEW) * ROW_HEIGHT + SCROLLBAR;
  return (
    <>
      <RowsProblems rows={rows} onRetry={refetch} />
      {rows.rows.length > 0 ? (
        // All rows are from one file, so the grid's column of files is left outside the panel.
        <div className={styles.rows} style={{ height, marginLeft: -FILE_WIDTH }}>
          <RowsGrid rows={rows} label={t("files.inspector.rows")} />
        </div>
      ) : (
        rows.unreadable.length === 0 && <Notice banner>{t("files.inspector.noLiveRows")}</Notice>
      )}
    </>
  );
}
