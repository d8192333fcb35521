import { getRouteApi } from "@tanstack/react-router";
import { useHeld } from "../../api/follow.ts";
import { useRows } from "../../api/rows.ts";
import { OriginLegend } from "../../grid/origin-legend.tsx";
import { RowsGrid } from "../../grid/rows-grid.tsx";
import { RowsProblems } from "../../grid/rows-problems.tsx";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import { DataToolbar } from "./data-toolbar.tsx";
import styles from "./data-view.module.css";
import { ConditionInput, isConditionError } from "./filter/condition-input.tsx";
import { NewerVersion } from "./newer-version.tsx";

const route = getRouteApi("/tables/$id/data");

export function RowsView() {
  const { t } = useText();
  const table = useTable();
  const { snapshot, ref, asOf, schema, file, manifest, where } = route.useSearch();
  const query = { snapshot, ref, asOf, schema, file, manifest: file && manifest, where };
  const navigate = route.useNavigate();
  // Rows never move under the reader because someone else has committed.
  const [held, catchUp] = useHeld(table, JSON.stringify(query));
  const read = useRows(held, query, { isHeld: true });
  const { data: rows, error, isPlaceholderData: isStale } = read;

  function readMore() {
    if (read.hasNextPage && !isStale && !error) read.fetchNextPage({ cancelRefetch: false });
  }

  return (
    <>
      <DataToolbar
        query={query}
        rows={isStale ? undefined : rows}
        onChange={(search) => navigate({ search: { ...search, where } })}
      >
        {rows && !isStale && (
          <NewerVersion held={held} query={query} rows={rows} onShow={catchUp} />
        )}
      </DataToolbar>
      <ConditionInput
        value={where}
        schema={rows?.schema ?? table.schema}
        error={error}
        onApply={(next) => navigate({ search: (old) => ({ ...old, where: next }) })}
      />
      {error && !isConditionError(error) && (
        <ErrorInPlace
          error={error}
          onRetry={read.isFetchNextPageError ? read.fetchNextPage : read.refetch}
        />
      )}
      {!rows && !error && <Skeleton rows={16} rowHeight={25} />}
      {rows && (
        <div aria-busy={isStale} className={styles.rows}>
          <RowsProblems rows={rows} onRetry={read.refetch} />
          {/* Other rows start at the top, while the same rows under another schema stay in place. */}
          <RowsGrid
            key={`${rows.snapshotId} ${file}`}
            rows={rows}
            label={t("data.title")}
            empty={rows.snapshotId === null ? t("tables.noData") : undefined}
            onNearEnd={readMore}
          />
          <Toolbar
            className={styles.footer}
            caption={t(rows.next ? "data.soFar" : "common.rows", { count: rows.rows.length })}
            end={<OriginLegend rows={rows} />}
          />
        </div>
      )}
    </>
  );
}
