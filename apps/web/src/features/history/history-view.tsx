import { getRouteApi } from "@tanstack/react-router";
import { lazy, Suspense, useMemo } from "react";
import { useCensus } from "../../api/columns.ts";
import { useHistory } from "../../api/history.ts";
import { useSnapshots } from "../../api/snapshots.ts";
import { SaveButton } from "../../figure/save-button.tsx";
import { useText } from "../../i18n/text.ts";
import { cx } from "../../lib/class-names.ts";
import { useIsPhone, useIsPhoneTurned } from "../../lib/screen.ts";
import { useTable } from "../../table/current-table.ts";
import { qualifiedName } from "../../table/name.ts";
import { ViewLink } from "../../table/view-link.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Banners, Empty, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { ColumnPanel } from "./column/column-panel.tsx";
import { ComparePanel } from "./compare/compare-panel.tsx";
import { ScriptPanel } from "./compare/script-panel.tsx";
import { datesOf } from "./dates/dates.ts";
import { RangeMenu } from "./dates/range-menu.tsx";
import { CountNotices, LogNotices, type LogNoticesProps, RangeNotice } from "./history-notices.tsx";
import { HistoryToolbar } from "./history-toolbar.tsx";
import styles from "./panels.module.css";
import { LANE_HEIGHT, labelsWidth } from "./timeline/layout.ts";
import { marksOf } from "./timeline/marks.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { useLanes } from "./use-lanes.ts";
import { useSelection } from "./use-selection.ts";
import { WriterNotices } from "./writer-notices.tsx";

// The simulation's views are no part of the first load.
const HivePanel = lazy(async () => ({
  default: (await import("./compare/hive-panel.tsx")).HivePanel,
}));

const PhoneHistory = lazy(async () => ({
  default: (await import("./list/phone-history.tsx")).PhoneHistory,
}));

const route = getRouteApi("/tables/$id/history");
const MAX_DEPTH = 200;
const AXES = ["schema", "date"] as const;
/** So few have room under their schemas, where the lanes then stay when a column is selected. */
const FEW_SNAPSHOTS = 12;

export function HistoryView() {
  const table = useTable();
  const navigate = route.useNavigate();
  const depth = Math.min(Number(/^\d+$/.exec(route.useSearch().depth ?? "")?.[0] ?? 0), MAX_DEPTH);
  const { data, error, refetch, isPlaceholderData } = useHistory(table, depth);
  if (error) return <ErrorInPlace error={error} onRetry={refetch} />;
  if (!data) return <Skeleton rows={12} rowHeight={LANE_HEIGHT} />;

  // Each request reaches four times as far, so that a few cover a long history.
  const deeper = `${Math.min(depth * 4 + 4, MAX_DEPTH)}`;
  const goDeeper = () => navigate({ search: (old) => ({ ...old, depth: deeper }), replace: true });
  return (
    <LoadedHistory
      key={table.id}
      history={data}
      isDeepening={isPlaceholderData}
      onDeepen={depth < MAX_DEPTH ? goDeeper : undefined}
    />
  );
}

function LoadedHistory(props: LogNoticesProps) {
  const { history } = props;
  const isList = [useIsPhone(), useIsPhoneTurned()].includes(true);
  const { t } = useText();
  const table = useTable();
  const snapshots = useSnapshots(table);
  const census = useCensus(table);
  const selection = useSelection(history);
  const laneList = useLanes(history.fields, selection);
  const { pair, field } = selection;
  const marks = useMemo(
    () => marksOf(history.stages, snapshots.data ?? [], history.events, table.refs),
    [history, snapshots.data, table.refs],
  );

  const { from, to } = selection;
  const dates = useMemo(
    () => datesOf(history, snapshots.data ?? [], { from, to }),
    [history, snapshots.data, from, to],
  );
  const isBusy = dates.snapshots.length > FEW_SNAPSHOTS;
  const axis = AXES.find((id) => id === selection.axis) ?? (field && isBusy ? "date" : "schema");
  const laneDates = axis === "date" ? dates : undefined;
  const hasRange = axis === "date" || (field !== undefined && dates.snapshots.length > 0);

  if (selection.isHive) {
    return (
      <Suspense fallback={<Skeleton />}>
        <HivePanel history={history} selection={selection} />
      </Suspense>
    );
  }

  let panels = (
    <>
      <ComparePanel history={history} selection={selection} />
      <ScriptPanel history={history} pair={pair} />
    </>
  );
  if (field) {
    const left = isList ? undefined : labelsWidth(laneList.lanes);
    panels = <ColumnPanel key={field.id} {...{ history, field, census, selection, dates, left }} />;
  } else if (history.stages.length === 1) {
    const action = (
      <ViewLink view="change" search={{}}>
        {t("history.tryChange")}
      </ViewLink>
    );
    panels = <Empty action={action}>{t("history.oneSchema")}</Empty>;
  }

  const name = qualifiedName(table);
  async function draw() {
    const { TimelineFigure } = await import("./figure/timeline-figure.tsx");
    return (
      <TimelineFigure
        title={name}
        lanes={laneList.lanes}
        census={census.data}
        dates={laneDates}
        {...{ history, marks, pair }}
      />
    );
  }
  const save = <SaveButton name={`${name}-history`} draw={draw} />;
  const log = <LogNotices {...props} />;
  if (isList) {
    return (
      <Suspense fallback={<Skeleton />}>
        <PhoneHistory {...{ history, census, selection, dates, save }} end={log}>
          {panels}
        </PhoneHistory>
      </Suspense>
    );
  }
  return (
    <>
      <HistoryToolbar history={history} laneList={laneList} hasLegend={!hasRange}>
        <Segmented
          label={t("columnTime.axis.choice")}
          options={AXES.map((id) => ({ id, text: t(`columnTime.axis.${id}`) }))}
          value={axis}
          onChange={selection.setAxis}
        />
        {hasRange && <RangeMenu dates={dates} onZoom={selection.zoom} />}
        {save}
      </HistoryToolbar>
      <Banners>
        {snapshots.data && <RangeNotice dates={dates} />}
        <WriterNotices history={history} />
        {log}
        <CountNotices census={census} />
      </Banners>
      {snapshots.error && <ErrorInPlace error={snapshots.error} onRetry={snapshots.refetch} />}
      {snapshots.isPending ? (
        <Skeleton rows={6} rowHeight={LANE_HEIGHT} />
      ) : (
        <Timeline {...{ history, marks, census, selection, laneList }} dates={laneDates} />
      )}
      <div className={cx(styles.panels, field && dates.snapshots.length > 0 && styles.tall)}>
        {panels}
      </div>
    </>
  );
}
