import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { ErrorInPlace, Skeleton } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import type { Dates } from "../dates/dates.ts";
import { RangeMenu } from "../dates/range-menu.tsx";
import { CountNotices, RangeNotice } from "../history-notices.tsx";
import panelStyles from "../panels.module.css";
import { HistoryList, type HistoryListProps } from "./history-list.tsx";
import styles from "./list.module.css";

interface PhoneHistoryProps extends Omit<HistoryListProps, "snapshots"> {
  dates: Dates;
  /** The comparison or the column that is selected. */
  children: ReactNode;
}

/** A list of versions. What a laptop has below its lanes takes the list's place here. */
export function PhoneHistory({ dates, children, ...props }: PhoneHistoryProps) {
  const { t } = useText();
  const { selection, census } = props;
  const { field, isComparing } = selection;
  const { data: snapshots, error, refetch } = useSnapshots(useTable());
  const isCovered = field !== undefined || isComparing;
  const failure = error && <ErrorInPlace error={error} onRetry={refetch} />;
  const hasRange = field && dates.snapshots.length > 0;
  return (
    <>
      {/* It stays, so that going back finds the list as it was left. */}
      <div hidden={isCovered} className={styles.list}>
        {snapshots ? <HistoryList {...props} snapshots={snapshots} /> : (failure ?? <Skeleton />)}
      </div>
      {isCovered && (
        <>
          <Toolbar end={hasRange && <RangeMenu dates={dates} onZoom={selection.zoom} />}>
            <Button icon={ArrowLeft} onPress={selection.clear}>
              {t("history.list.versions")}
            </Button>
          </Toolbar>
          <div key={field?.id} className={cx(styles.page, panelStyles.stacked)}>
            {field && failure}
            {field && <CountNotices census={census} />}
            {field && snapshots && <RangeNotice dates={dates} />}
            {children}
          </div>
        </>
      )}
    </>
  );
}
