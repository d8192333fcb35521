import { type ReactNode, useMemo, useState } from "react";
import { type HiveSubject, useHive } from "../api/hive.ts";
import { RowsProblems } from "../grid/rows-problems.tsx";
import { useText } from "../i18n/text.ts";
import { FORMAT_NAMES } from "../lib/format-names.ts";
import { useTable } from "../table/current-table.ts";
import { Empty, ErrorInPlace, Notice, Skeleton } from "../ui/states.tsx";
import { Caption, Toolbar } from "../ui/toolbar.tsx";
import { compareFile, HIVE_MODES, type HiveMode, mostDifferent } from "./comparison.ts";
import { FilePicker, Since } from "./file-choice.tsx";
import styles from "./hive.module.css";
import { MetastoreBar, PartitionPicker } from "./metastore-bar.tsx";
import { ModeSwitch, Readings } from "./readings.tsx";
import { useChoices } from "./use-choices.ts";

interface HiveComparisonProps {
  subject: HiveSubject;
  /** As if the files lay in a partition made under this schema, and altered without CASCADE. */
  partitionSchemaId?: number;
  /** For a pane of about 750 px: no legend, and one of Hive's readings at a time. */
  compact?: boolean;
  /** Whether the chosen file and partition are kept in the URL. */
  isInUrl?: boolean;
  /** What the toolbar starts with. */
  children?: ReactNode;
}

/** One real file of the current table, read by Iceberg and by a simulated Hive. */
export function HiveComparison(props: HiveComparisonProps) {
  const { subject, partitionSchemaId, compact, isInUrl = false, children } = props;
  const { t } = useText();
  const table = useTable();
  const [choices, choose] = useChoices(isInUrl);
  const [chosenMode, setMode] = useState<HiveMode>();
  const isPartitioned = table.partitionFields.length > 0;
  const chosenPartition = table.schemaIds.find(
    (id) => isPartitioned && `${id}` === choices.partition,
  );
  const partition = partitionSchemaId ?? chosenPartition;
  const query = useHive(table, subject, partition);
  const { data, error, refetch } = query;
  const files = data?.hive.files ?? [];
  const file = files.find((each) => each.path === choices.file) ?? mostDifferent(files);
  const read = useMemo(
    () => data && file && { rows: data.rows, file, comparison: compareFile(data.rows, file) },
    [data, file],
  );
  const mode =
    chosenMode ??
    HIVE_MODES.find((each) => read?.comparison[each].verdict !== "correct") ??
    "byName";
  const end =
    read &&
    (compact ? (
      <ModeSwitch comparison={read.comparison} value={mode} onChange={setMode} />
    ) : (
      <Since {...read} />
    ));
  const hasChanges =
    "changes" in subject ? subject.changes.length > 0 : data?.hive.schemaIds?.length !== 1;

  return (
    <section
      aria-label={t("hive.title")}
      aria-busy={query.isPlaceholderData}
      className={styles.comparison}
    >
      <Toolbar end={end} className={styles.toolbar}>
        {children}
        {read && <FilePicker {...read} files={files} onChange={(path) => choose({ file: path })} />}
      </Toolbar>
      {error && <ErrorInPlace error={error} onRetry={refetch} />}
      {query.isPending && <Skeleton rowHeight={32} />}
      {data && (
        <>
          {(file || hasChanges) && (
            <MetastoreBar hive={data.hive} hasChanges={hasChanges}>
              {partitionSchemaId !== undefined ? (
                <Caption>{t("hive.partition.stale", { id: partitionSchemaId })}</Caption>
              ) : (
                isPartitioned && (
                  <PartitionPicker
                    value={partition}
                    onChange={(id) => choose({ partition: id?.toString() })}
                  />
                )
              )}
            </MetastoreBar>
          )}
          {file && file.format !== "parquet" && (
            <Notice banner>
              {t("hive.otherFormat", { format: FORMAT_NAMES.get(file.format) ?? file.format })}
            </Notice>
          )}
          <RowsProblems rows={data.rows} onRetry={refetch} />
          {!file && !data.rows.unreadable.length && <Empty>{t("hive.noData")}</Empty>}
        </>
      )}
      {read && (
        <Readings
          {...read}
          subject={subject}
          isUncascaded={partition !== undefined}
          only={compact ? mode : undefined}
        />
      )}
    </section>
  );
}
