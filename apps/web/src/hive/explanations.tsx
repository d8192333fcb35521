import type { HiveFileReading, HiveWire } from "@bergscope/core/shapes";
import { useState } from "react";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { FieldChip } from "../ui/field-chip.tsx";
import { fieldProps } from "../ui/field-colour.ts";
import { usePages } from "../ui/use-pages.tsx";
import { isAmiss, type JudgedReading } from "./comparison.ts";
import { Mark } from "./marks.tsx";
import styles from "./reading.module.css";

const FIRST = 5;
const ORDER: HiveWire["outcome"][] = ["fails", "wrong", "default", "correct"];

const rankOf = ({ outcome, reason }: HiveWire) =>
  reason?.code === "hive_widened" ? ORDER.length : ORDER.indexOf(outcome);

interface ExplanationsProps {
  reading: HiveFileReading;
  verdict: JudgedReading["verdict"];
  isHive: boolean;
}

/** Why each column reads as it does, the worst first. */
export function Explanations({ reading: { wires, error }, verdict, isHive }: ExplanationsProps) {
  const { t } = useText();
  const [isWhole, setWhole] = useState(false);
  // A query that fails returns no values to explain, and its first cause is shown in their place.
  const explained = wires
    .filter(({ reason }) => reason && reason.message !== error?.message)
    .filter(({ outcome }) => !error || outcome === "fails")
    .sort((a, b) => rankOf(a) - rankOf(b));
  const { start, end, pager } = usePages(explained.length);
  const shown = isWhole ? explained.slice(start, end) : explained.slice(0, FIRST);
  const isRight = !error && !wires.some(isAmiss);
  return (
    <ul aria-label={t("hive.why.title")} className={styles.reasons}>
      {isRight && (isHive || !explained.length) && (
        <li>
          <Mark verdict="correct" />
          <p>{t(isHive ? "hive.why.hiveRight" : "hive.why.icebergRight")}</p>
        </li>
      )}
      {verdict === "chance" && (
        <li>
          <Mark verdict="chance" />
          <p>{t("hive.why.chance")}</p>
        </li>
      )}
      {isWhole && pager && <li>{pager}</li>}
      {shown.map(({ fieldId, outcome, reason }) => (
        <li key={fieldId} {...fieldProps(fieldId)}>
          <Mark verdict={outcome} />
          <FieldChip id={fieldId} />
          <p>{reason && <ProblemText problem={reason} />}</p>
        </li>
      ))}
      {!isWhole && explained.length > FIRST && (
        <li>
          <Button variant="link" onPress={() => setWhole(true)}>
            {t("hive.more", { count: explained.length - shown.length })}
          </Button>
        </li>
      )}
    </ul>
  );
}
