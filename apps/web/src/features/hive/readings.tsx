import type { HiveFile, Rows } from "@bergscope/core/shapes";
import { useMemo, useState } from "react";
import { type HiveSubject, useHiveRewrites } from "../../api/hive.ts";
import { useText } from "../../i18n/text.ts";
import { Segmented } from "../../ui/segmented.tsx";
import { useTable } from "../tables/current-table.ts";
import { compareFile, HIVE_MODES, type HiveMode, type Mode } from "./comparison.ts";
import styles from "./hive.module.css";
import { Legend } from "./legend.tsx";
import { Mark } from "./marks.tsx";
import { ReadingPanel } from "./reading-panel.tsx";

interface ReadingsProps {
  subject: HiveSubject;
  rows: Rows;
  file: HiveFile;
  compact?: boolean;
}

/** The three readings side by side. A narrow pane has room for Iceberg and one of Hive's. */
export function Readings({ subject, rows, file, compact }: ReadingsProps) {
  const { t } = useText();
  const rewrites = useHiveRewrites(useTable(), subject);
  const comparison = useMemo(() => compareFile(rows, file), [rows, file]);
  const [chosen, setChosen] = useState<HiveMode>();
  const hiveMode =
    chosen ?? HIVE_MODES.find((mode) => comparison[mode].verdict !== "correct") ?? "byName";
  const modes: Mode[] = ["iceberg", ...(compact ? [hiveMode] : HIVE_MODES)];
  const options = HIVE_MODES.map((id) => {
    const text = t(`hive.modes.${id}.title`);
    const label = (
      <span className={styles.choice}>
        <Mark verdict={comparison[id].verdict} /> {text}
      </span>
    );
    return { id, text, label };
  });
  return (
    <>
      {compact && (
        <div className={styles.switch}>
          <Segmented
            label={t("hive.title")}
            {...{ options }}
            value={hiveMode}
            onChange={setChosen}
          />
        </div>
      )}
      <div className={styles.scroll}>
        <div className={styles.panels}>
          {modes.map((mode) => (
            <ReadingPanel key={mode} {...{ mode, rows, file, comparison, rewrites }} />
          ))}
        </div>
        {!compact && <Legend />}
      </div>
    </>
  );
}
