import { getRouteApi } from "@tanstack/react-router";
import { RotateCw } from "lucide-react";
import { type OverviewRead, useOverview } from "../../api/overview.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { Counting } from "../../table/read-progress.tsx";
import { Button } from "../../ui/button.tsx";
import {
  Empty,
  ErrorInPlace,
  Notice,
  Notices,
  ProblemList,
  RetryButton,
  Skeleton,
} from "../../ui/states.tsx";
import { FileSizes } from "./file-sizes.tsx";
import { Findings } from "./findings.tsx";
import { Growth } from "./growth.tsx";
import { MEASURES } from "./growth-plot.tsx";
import styles from "./overview.module.css";
import { Partitions } from "./partitions.tsx";
import { Quiet } from "./parts.tsx";
import { Properties, Refs, SortOrder } from "./settings.tsx";
import { Totals } from "./totals.tsx";

const route = getRouteApi("/tables/$id/overview");

/** Why the files have not been counted, and the way on. */
function Uncounted({ read }: { read: OverviewRead }) {
  const { t } = useText();
  if (read.progress) {
    return (
      <div className={styles.counting}>
        <Counting progress={read.progress} onCancel={read.cancel} />
      </div>
    );
  }
  if (!read.needsAsking) return <Quiet>{t("overview.count.unread")}</Quiet>;
  const label = t("overview.count.ask", { count: read.data?.manifests.total ?? 0 });
  return (
    <Empty action={<Button onPress={read.ask}>{label}</Button>}>{t("overview.count.why")}</Empty>
  );
}

export function OverviewView() {
  const read = useOverview(useTable());
  const { data: overview, error, retry } = read;
  const { growth, finding } = route.useSearch();
  const navigate = route.useNavigate();
  const choose = (choice: { growth: string } | { finding: string | undefined }) =>
    navigate({ search: (last) => ({ ...last, ...choice }), replace: true, resetScroll: false });
  return (
    <div className={styles.view}>
      <Totals overview={overview} />
      {error ? <ErrorInPlace error={error} onRetry={retry} /> : !overview && <Skeleton />}
      {overview && (
        <>
          <Notices problems={overview.notices} />
          {overview.unreadable.length > 0 && (
            <Notice tone="danger" banner action={<RetryButton icon={RotateCw} onRetry={retry} />}>
              <ProblemList problems={overview.unreadable} />
            </Notice>
          )}
          <Findings
            overview={overview}
            selected={finding}
            onSelect={(code) => choose({ finding: code })}
          />
          <div className={styles.charts}>
            <Growth
              points={overview.growth}
              measure={MEASURES.find((measure) => measure === growth) ?? "records"}
              onMeasure={(measure) => choose({ growth: measure })}
            />
            <FileSizes overview={overview}>
              <Uncounted read={read} />
            </FileSizes>
          </div>
          <div className={styles.settings}>
            <Partitions overview={overview} />
            <div className={styles.stack}>
              <SortOrder fields={overview.sortFields} />
              <Refs refs={overview.refs} />
            </div>
            <Properties properties={overview.properties} />
          </div>
        </>
      )}
    </div>
  );
}
