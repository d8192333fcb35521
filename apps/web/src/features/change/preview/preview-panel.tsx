import type { Preview } from "@bergscope/core/shapes";
import { ChevronsDown, ChevronsUp } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useMemo } from "react";
import { problemsOf } from "../../../api/rows.ts";
import { isComputed } from "../../../grid/cells.ts";
import { ComparedGrids } from "../../../grid/compared-grids.tsx";
import { OriginLegend } from "../../../grid/origin-legend.tsx";
import { RowsGrid } from "../../../grid/rows-grid.tsx";
import { RowsProblems } from "../../../grid/rows-problems.tsx";
import { type Text, useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { canCommit } from "../../../table/draft/use-draft.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Caption, Toolbar } from "../../../ui/toolbar.tsx";
import { changedFields } from "../changed-fields.ts";
import { PartitionRows } from "./partition-rows.tsx";
import styles from "./preview.module.css";

interface PreviewPanelProps {
  preview: Preview;
  /** Of the SELECT whose rows are shown; -1 for before and after. */
  index: number;
  /** Whether a new partitioning is shown even if columns change too. */
  prefersPartitions: boolean;
  /** The switch between the preview's modes. */
  modes: ReactNode;
  /** Down to its toolbar, which leaves the room to a long script. */
  isFolded: boolean;
  onFold: (isFolded: boolean) => void;
  isStale: boolean;
  hasMoreRows: boolean;
  onMoreRows: (hasMore: boolean) => void;
  onRetry: () => void;
}

const isMainMoved = ({ before, after, cost }: Preview) =>
  !cost.snapshots && after !== null && after.snapshotId !== before.snapshotId;

function summaryOf(preview: Preview, { t }: Text): string {
  const { before, verdict, leftBehind } = preview;
  if (verdict === "refused") return t("change.preview.refused");
  if (leftBehind.length || isMainMoved(preview)) return t("change.preview.otherRows");
  if (!before.rows.length) return "";
  const counts = {
    rows: t("common.rows", { count: before.rows.length }),
    files: t("change.preview.files", { count: before.files.length }),
  };
  return t(canCommit(preview) ? "change.preview.same" : "change.preview.sample", counts);
}

const afterOf = (preview: Preview) =>
  preview.verdict === "refused" || canCommit(preview) ? preview.after : null;

const BeforeAndAfter = memo(function BeforeAndAfter({ preview }: { preview: Preview }) {
  const { t } = useText();
  const [before, after] = [preview.before, afterOf(preview)];
  const differences = useMemo(() => changedFields(preview), [preview]);
  return (
    <ComparedGrids
      differences={differences}
      before={{
        rows: before,
        label: t("change.preview.before"),
        title: t("change.preview.before"),
        caption: t("change.preview.current", { id: before.schemaId }),
        empty: before.snapshotId === null ? t("tables.noData") : undefined,
      }}
      after={
        after && {
          rows: after,
          label: t("change.preview.after"),
          title: t("change.preview.after"),
          caption: t("change.preview.pending", { id: after.schemaId }),
        }
      }
    />
  );
});

export function PreviewPanel({
  preview,
  index,
  prefersPartitions,
  modes,
  isFolded,
  onFold,
  isStale,
  hasMoreRows,
  onMoreRows,
  onRetry,
}: PreviewPanelProps) {
  const text = useText();
  const { t } = text;
  const { totals } = useTable();
  const { before, results } = preview;
  const after = afterOf(preview);
  // The grids follow in a render that typing can interrupt.
  const drawn = useDeferredValue(preview);
  const result = results[index];
  const partitions = (prefersPartitions || !preview.differences.length) && preview.partitions;
  const problems = problemsOf(result ? [result] : [before, after ?? before]);
  const hasMore = before.rows.length > 0 && (totals.records ?? Infinity) > before.rows.length;

  return (
    <section
      aria-label={t("change.preview.title")}
      aria-busy={isStale}
      data-folded={isFolded || undefined}
      className={styles.preview}
    >
      <Toolbar
        title={t("change.preview.title")}
        className={styles.previewBar}
        end={
          <>
            {(result ? !result.columns.some(isComputed) : !partitions) && (
              <OriginLegend rows={result ?? after ?? before} />
            )}
            <IconButton
              icon={isFolded ? ChevronsUp : ChevronsDown}
              label={t(isFolded ? "change.preview.unfold" : "change.preview.fold")}
              onPress={() => onFold(!isFolded)}
            />
          </>
        }
      >
        {modes}
        <Caption>
          {result ? t("common.rows", { count: result.rows.length }) : summaryOf(preview, text)}
        </Caption>
        {!result && (hasMore || hasMoreRows) && (
          <Button variant="link" onPress={() => onMoreRows(!hasMoreRows)}>
            {t(hasMoreRows ? "change.preview.fewer" : "change.preview.more")}
          </Button>
        )}
      </Toolbar>
      <RowsProblems rows={problems} onRetry={onRetry} />
      {result ? (
        <RowsGrid key={index} rows={result} label={t("change.preview.result")} />
      ) : partitions && after ? (
        <PartitionRows sample={after} partitions={partitions} settings={preview.settings} />
      ) : (
        <BeforeAndAfter preview={drawn} />
      )}
    </section>
  );
}
