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
  refusal: Hive["refusal"];
  hasChanges: boolean;
  children: ReactNode;
}

/** Says that this is a simulation, and whether Hive would let the change happen at all. */
export function MetastoreBar({ refusal, hasChanges, children }: MetastoreBarProps) {
  const { t, rich } = useText();
  return (
    <div data-refused={refusal !== null} className={styles.metastore}>
      <Badge>{t("hive.simulation")}</Badge>
      {hasChanges && <Mark verdict={refusal ? "wrong" : "correct"} />}
      <p role="status">
        {refusal ? (
          <>
            {rich("hive.metastore.refuses")} <ProblemText problem={refusal} />{" "}
            {t("hive.metastore.forced")}
          </>
        ) : (
          t(hasChanges ? "hive.metastore.accepts" : "hive.metastore.noChanges")
        )}
      </p>
      {children}
    </div>
  );
}
