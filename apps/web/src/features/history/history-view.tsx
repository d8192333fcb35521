import type { History } from "@bergscope/core/shapes";
import { getRouteApi } from "@tanstack/react-router";
import { lazy, Suspense, useMemo } from "react";
import { useCensus } from "../../api/columns.ts";
import { useHistory } from "../../api/history.ts";
import { useSnapshots } from "../../api/snapshots.ts";
import { SaveButton } from "../../figure/save-button.tsx";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { qualifiedName } from "../../table/name.ts";
import { Empty, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { ColumnPanel } from "./column/column-panel.tsx";
import { ComparePanel } from "./compare/compare-panel.tsx";
import { ScriptPanel } from "./compare/script-panel.tsx";
import { HistoryNotices } from "./history-notices.tsx";
import { HistoryToolbar } from "./history-toolbar.tsx";
import styles from "./panels.module.css";
import { LANE_HEIGHT } from "./timeline/layout.ts";
import { marksOf } from "./timeline/marks.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { useLanes } from "./use-lanes.ts";
import { useSelection } from "./use-selection.ts";
import { ViewLink } from "./view-link.tsx";

// The simulation's views are no part of the first load.
const HivePanel = lazy(async () => ({
  default: (await import("./compare/hive-panel.tsx")).HivePanel,
}));

const route = getRouteApi("/tables/$id/history");
const MAX_DEPTH = 200;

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

interface LoadedHistoryProps {
  history: History;
  isDeepening: boolean;
  onDeepen: (() => void) | undefined;
}

function LoadedHistory({ history, ...deepening }: LoadedHistoryProps) {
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
    panels = <ColumnPanel key={field.id} {...{ history, field, census, selection }} />;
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
        {...{ history, marks, pair }}
      />
    );
  }
  return (
    <>
      <HistoryToolbar history={history} snapshots={snapshots.data?.length} laneList={laneList}>
        <SaveButton name={`${name}-history`} draw={draw} />
      </HistoryToolbar>
      <HistoryNotices history={history} census={census} {...deepening} />
      {snapshots.error && <ErrorInPlace error={snapshots.error} onRetry={snapshots.refetch} />}
      {snapshots.isPending ? (
        <Skeleton rows={6} rowHeight={LANE_HEIGHT} />
      ) : (
        <Timeline {...{ history, marks, census, selection, laneList }} />
      )}
      <div className={styles.panels}>{panels}</div>
    </>
  );
}
