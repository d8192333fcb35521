import type { HiveFile, Rows } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Notice } from "../ui/states.tsx";
import { Wiring } from "../wiring/wiring.tsx";
import type { FileComparison, Mode } from "./comparison.ts";
import { Explanations } from "./explanations.tsx";
import { sourceOf } from "./file-choice.tsx";
import { wiresOf } from "./file-wires.ts";
import { VerdictBadge } from "./marks.tsx";
import styles from "./reading.module.css";
import { ResultTable } from "./result-table.tsx";

const WIRE_GAP = 72;
const FOLD_ABOVE = 10;

interface ReadingPanelProps {
  mode: Mode;
  rows: Rows;
  file: HiveFile;
  comparison: FileComparison;
  /** Goes at its foot. */
  children: ReactNode;
}

/** One way of reading the file: its wiring, its values and the reasons for them. */
export function ReadingPanel({ mode, rows, file, comparison, children }: ReadingPanelProps) {
  const { t, rich } = useText();
  const { error } = file[mode];
  const { verdict } = comparison[mode];
  const isHive = mode !== "iceberg";
  return (
    <section
      aria-label={t(`hive.modes.${mode}.title`)}
      data-verdict={verdict}
      className={styles.panel}
    >
      <header>
        <h3>{rich(`hive.modes.${mode}.title`)}</h3>
        <VerdictBadge reading={comparison[mode]} />
        <p>{t(`hive.modes.${mode}.about`)}</p>
      </header>
      <div className={styles.wires}>
        <Wiring
          wires={wiresOf(rows.schema, file, sourceOf(rows, file), mode)}
          gap={WIRE_GAP}
          foldAbove={FOLD_ABOVE}
          ignoresIds={isHive}
        />
      </div>
      <div className={styles.result}>
        {error ? (
          <>
            <h4>{t("hive.result.title")}</h4>
            <Notice tone="danger">
              {verdict === "fails" && <p>{rich("hive.result.fails")}</p>}
              <ProblemText problem={error} />
            </Notice>
          </>
        ) : (
          <ResultTable comparison={comparison} mode={mode} />
        )}
        <Explanations reading={file[mode]} verdict={verdict} isHive={isHive} />
      </div>
      <footer>{children}</footer>
    </section>
  );
}
