import type { Hive } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { useTable } from "../table/current-table.ts";
import { Badge } from "../ui/badge.tsx";
import { SearchSelect } from "../ui/search-select.tsx";
import styles from "./hive.module.css";
import { Mark } from "./marks.tsx";

const CASCADE = "cascade";

interface PartitionPickerProps {
  value: number | undefined;
  onChange: (schemaId: number | undefined) => void;
}

export function PartitionPicker({ value, onChange }: PartitionPickerProps) {
  const { t } = useText();
  const options = [
    { id: CASCADE, text: t("hive.partition.cascade") },
    ...useTable().schemaIds.map((id) => ({ id: `${id}`, text: t("hive.partition.stale", { id }) })),
  ];
  return (
    <SearchSelect
      label={t("hive.partition.label")}
      options={options}
      width={360}
      value={`${value ?? CASCADE}`}
      onChange={(id) => onChange(id === CASCADE ? undefined : Number(id))}
    />
  );
}

interface MetastoreBarProps {
  hive: Hive;
  hasChanges: boolean;
  children: ReactNode;
}

/** Says that this is a simulation, and whether Hive would let the change happen at all. */
export function MetastoreBar({ hive, hasChanges, children }: MetastoreBarProps) {
  const { t, rich } = useText();
  const { refusal, refusedStep, schemaIds = [] } = hive;
  const steps = schemaIds.length - 1;
  const [from, to] = steps > 1 && refusedStep ? schemaIds.slice(refusedStep - 1) : [];
  const refuses =
    from === undefined || to === undefined
      ? rich("hive.metastore.refuses")
      : rich("hive.metastore.refusesStep", { from, to });
  const accepts =
    steps > 1
      ? t("hive.metastore.acceptsSteps", { steps })
      : t(hasChanges ? "hive.metastore.accepts" : "hive.metastore.noChanges");
  const isRename = refusal?.code === "hive_partition_renamed";
  return (
    <div data-refused={refusal !== null} className={styles.metastore}>
      <Badge>{t("hive.simulation")}</Badge>
      {hasChanges && <Mark verdict={refusal ? "wrong" : "correct"} />}
      <p role="status">
        {refusal ? (
          <>
            {refuses} <ProblemText problem={refusal} />{" "}
            {t(isRename ? "hive.metastore.forcedRename" : "hive.metastore.forced")}
          </>
        ) : (
          accepts
        )}
      </p>
      {children}
    </div>
  );
}
