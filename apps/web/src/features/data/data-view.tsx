import { getRouteApi } from "@tanstack/react-router";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useHeld } from "../../api/follow.ts";
import { OriginLegend } from "../../grid/origin-legend.tsx";
import { RowsGrid } from "../../grid/rows-grid.tsx";
import { RowsProblems } from "../../grid/rows-problems.tsx";
import { useText } from "../../i18n/text.ts";
import { useIsTouch } from "../../lib/screen.ts";
import { useTable } from "../../table/current-table.ts";
import { ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import { CompareButton } from "./compare/compare-button.tsx";
import { DataToolbar } from "./data-toolbar.tsx";
import styles from "./data-view.module.css";
import { ExportButton } from "./export-button.tsx";
import { CellConditions } from "./filter/cell-conditions.tsx";
import { ConditionInput, isConditionError } from "./filter/condition-input.tsx";
import { Funnel } from "./filter/funnel.tsx";
import { Reasons } from "./filter/reasons.tsx";
import { EarlierRows, SearchStatus } from "./filter/search-status.tsx";
import { stepNamed } from "./filter/steps.ts";
import { useSearchedRows } from "./filter/use-searched-rows.ts";
import { NewerVersion } from "./newer-version.tsx";

const route = getRouteApi("/tables/$id/data");

export function RowsView() {
  const { t } = useText();
  const table = useTable();
  const isTouch = useIsTouch();
  const { snapshot, ref, asOf, schema, file, manifest, where, step } = route.useSearch();
  const query = { snapshot, ref, asOf, schema, file, manifest: file && manifest, where };
  const navigate = route.useNavigate();
  // Rows never move under the reader because someone else has committed.
  const [held, catchUp] = useHeld(table, JSON.stringify(query));
  const search = useSearchedRows(held, query);
  const { read, rows, isStale, funnel } = search;
  const { error } = read;
  const filter = (next?: string) =>
    navigate({ search: (old) => ({ ...old, where: next, step: next && step }) });
  const openStep = (next?: string) =>
    navigate({ search: (old) => ({ ...old, step: next }), replace: true });
  const condition = useRef<HTMLInputElement>(null);
  const noMatch = t(rows?.unreadable.length ? "filter.noneYet" : "filter.noMatch");
  const empty = rows?.snapshotId === null ? t("tables.noData") : where && noMatch;
  const opened = stepNamed(step);
  const shown = isStale ? undefined : rows;

  return (
    <>
      <DataToolbar
        query={query}
        rows={search.isInScope ? rows : undefined}
        onChange={(to) => navigate({ search: { ...to, where, step } })}
      >
        {rows && !isStale && (
          <NewerVersion held={held} query={query} rows={rows} onShow={catchUp} />
        )}
        <CompareButton snapshotId={shown?.snapshotId} />
        <ExportButton
          of="rows"
          query={
            shown?.snapshotId
              ? { snapshot: shown.snapshotId, schema: shown.schemaId, file, where }
              : undefined
          }
        />
      </DataToolbar>
      <ConditionInput
        ref={condition}
        value={where}
        schema={rows?.schema ?? table.schema}
        error={error}
        onApply={filter}
      />
      {funnel && <Funnel funnel={funnel} opened={opened} onOpen={openStep} />}
      {error && !isConditionError(error) && (
        <ErrorInPlace
          error={error}
          onRetry={read.isFetchNextPageError ? read.fetchNextPage : read.refetch}
        />
      )}
      {rows && isStale && error && <EarlierRows where={search.shownWhere} />}
      {!rows && !error && !search.isStopped && <Skeleton rows={16} rowHeight={25} />}
      {rows && (
        <div aria-busy={isStale && !error} className={styles.rows}>
          <RowsProblems rows={rows} onRetry={read.refetch} />
          {/* Other rows start at the top, while the same rows under another schema stay in place. */}
          <RowsGrid
            key={`${rows.snapshotId} ${file} ${search.shownWhere}`}
            rows={rows}
            label={t("data.title")}
            empty={isStale ? "" : empty}
            onNearEnd={search.readMore}
            cellActions={(cell, close) =>
              !isStale && (
                <CellConditions
                  cell={cell}
                  where={where}
                  onApply={(next) => {
                    // The grid is about to be replaced, so the focus goes to what has changed.
                    flushSync(close);
                    // By touch, that would raise a keyboard over the rows.
                    if (!isTouch) condition.current?.focus();
                    filter(next);
                  }}
                />
              )
            }
          />
          {funnel && opened && (
            <Reasons
              funnel={funnel}
              step={opened}
              schema={rows.schema}
              onClose={() => openStep()}
            />
          )}
          <Toolbar className={styles.footer} end={<OriginLegend rows={rows} />}>
            <SearchStatus search={search} />
          </Toolbar>
        </div>
      )}
    </>
  );
}
