import type { HiveFile, Rows } from "@bergscope/core/shapes";
import { type HiveSubject, useHiveRewrites } from "../api/hive.ts";
import { useText } from "../i18n/text.ts";
import { useTable } from "../table/current-table.ts";
import { Segmented } from "../ui/segmented.tsx";
import { type FileComparison, HIVE_MODES, type HiveMode, type Mode } from "./comparison.ts";
import styles from "./hive.module.css";
import { Legend } from "./legend.tsx";
import { Mark } from "./marks.tsx";
import { ReadingPanel } from "./reading-panel.tsx";
import { RewriteCost } from "./rewrite-cost.tsx";

interface ModeSwitchProps {
  comparison: FileComparison;
  value: HiveMode;
  onChange: (mode: HiveMode) => void;
}

/** Chooses one of Hive's readings, and shows how both fare. */
export function ModeSwitch({ comparison, ...choice }: ModeSwitchProps) {
  const { t } = useText();
  const options = HIVE_MODES.map((id) => {
    const text = t(`hive.modes.${id}.title`);
    const label = (
      <span className={styles.choice}>
        <Mark verdict={comparison[id].verdict} /> {text}
      </span>
    );
    return { id, text, label };
  });
  return <Segmented label={t("hive.title")} options={options} {...choice} />;
}

interface ReadingsProps {
  subject: HiveSubject;
  rows: Rows;
  file: HiveFile;
  comparison: FileComparison;
  /** The one Hive reading that a narrow pane has room for. */
  only: HiveMode | undefined;
  isUncascaded: boolean;
}

export function Readings({ subject, only, isUncascaded, ...read }: ReadingsProps) {
  const rewrites = useHiveRewrites(useTable(), subject);
  const modes: Mode[] = ["iceberg", ...(only ? [only] : HIVE_MODES)];
  return (
    <div className={styles.scroll}>
      <div className={styles.panels}>
        {modes.map((mode) => (
          <ReadingPanel key={mode} mode={mode} {...read}>
            <RewriteCost {...{ rewrites, mode, isUncascaded }} isPast={"between" in subject} />
          </ReadingPanel>
        ))}
      </div>
      {!only && <Legend />}
    </div>
  );
}
