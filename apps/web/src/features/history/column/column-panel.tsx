import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { Lineage } from "@bergscope/core/shapes";
import { X } from "lucide-react";
import { lazy, Suspense, useRef } from "react";
import { useColumnCommits } from "../../../api/column-time.ts";
import type { CensusRead } from "../../../api/columns.ts";
import { SaveButton } from "../../../figure/save-button.tsx";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { qualifiedName } from "../../../table/name.ts";
import { ViewLink } from "../../../table/view-link.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { Skeleton } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import type { DateView } from "../dates/commit-plot.tsx";
import { ancestorsOf } from "../lanes.ts";
import styles from "../panels.module.css";
import { MEASURES } from "./chart/measures.ts";
import { ColumnEvents } from "./column-events.tsx";
import { ColumnStorage } from "./column-storage.tsx";
import { TryRename } from "./try-rename.tsx";

// The chart and its scales are no part of the first load.
const loadChart = () => import("./chart/column-chart.tsx");
const ColumnChart = lazy(async () => ({ default: (await loadChart()).ColumnChart }));
const ErasurePanel = lazy(async () => ({
  default: (await import("../erasure/erasure-panel.tsx")).ErasurePanel,
}));

interface ColumnPanelProps extends DateView {
  field: Lineage;
  census: CensusRead;
  /** Where the lanes' axis begins. A phone has no lanes. */
  left: number | undefined;
}

/** One column: what each commit added to it, its names and types, and the files that hold it. */
export function ColumnPanel({ field, census, left, ...view }: ColumnPanelProps) {
  const { history, dates, selection } = view;
  const { t, rich } = useText();
  const table = useTable();
  const read = useColumnCommits(table, field.id, dates.range.from);
  const measure = MEASURES.find((id) => id === selection.chart) ?? "nulls";
  const chartProps = { ...view, field, measure, read };
  const chartRef = useRef<HTMLElement>(null);
  const hasChart = dates.snapshots.length > 0;
  const current = fieldsById(table.schema);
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
  const [name, data] = [qualifiedName(table), read.data];
  const actions = (
    <>
      {outermost !== undefined && (
        <ViewLink view="change" search={{ undrop: `${outermost}` }}>
          {t(outermost === id ? "history.links.undrop" : "history.links.undropParent")}
        </ViewLink>
      )}
      {today?.role === "field" && <TryRename fieldId={id} name={today.field.name} />}
      {hasChart && (
        <Segmented
          label={t("columnTime.chart.choice")}
          options={MEASURES.map((id) => ({ id, text: t(`columnTime.chart.measures.${id}`) }))}
          value={measure}
          onChange={(chosen) => {
            selection.setChart(chosen);
            // A dropped column's chart lies below its plan.
            if (dropped) chartRef.current?.scrollIntoView({ block: "nearest" });
          }}
        />
      )}
      {hasChart && data && (
        <SaveButton
          name={`${name}-${pathLabel(path)}-${measure}`}
          label={t("columnTime.chart.save")}
          draw={async () => {
            const { ChartFigure } = await loadChart();
            return <ChartFigure {...chartProps} table={name} data={data} />;
          }}
        />
      )}
      {left !== undefined && (
        <IconButton
          icon={X}
          label={t("common.close")}
          onPress={() => selection.chooseField(undefined)}
        />
      )}
    </>
  );
  const chart = hasChart && (
    <section ref={chartRef} aria-label={t("columnTime.chart.region")}>
      <Suspense fallback={<Skeleton rows={8} />}>
        <ColumnChart {...chartProps} left={left} />
      </Suspense>
    </section>
  );
  // Of a dropped column, the first question is where its values are, so its chart makes room.
  return (
    <section className={styles.main}>
      <Toolbar
        className={styles.columnBar}
        title={title}
        caption={<code>{type}</code>}
        end={actions}
      >
        {dropped && <Badge>{t("history.column.dropped")}</Badge>}
      </Toolbar>
      <ScrollArea className={styles.column}>
        {dropped ? (
          <Suspense fallback={<Skeleton rows={8} />}>
            <ErasurePanel fieldId={id} />
          </Suspense>
        ) : (
          chart
        )}
        <div className={styles.details}>
          <div className={styles.main}>
            <section aria-label={t("history.column.title")}>
              <ColumnEvents history={history} field={field} />
              {doc && <p className={styles.remark}>{t("history.column.doc", { doc })}</p>}
              {namesakeId !== null && (
                <p className={styles.remark}>
                  {rich("history.namesake", { chip: <FieldChip id={namesakeId} /> })}
                </p>
              )}
            </section>
            {dropped && chart}
          </div>
          <ColumnStorage field={field} census={census} />
        </div>
      </ScrollArea>
    </section>
  );
}
