import type { Finding, Step } from "@bergscope/core/shapes";
import { Ban, Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { StepChip, stepWords } from "../../../table/step-title.tsx";
import { losesData } from "../findings.ts";
import styles from "./pending.module.css";

export const VERDICTS = {
  safe: { tone: "ok", Icon: Check },
  breaking: { tone: "warn", Icon: TriangleAlert },
  loses: { tone: "danger", Icon: TriangleAlert },
  refused: { tone: "danger", Icon: Ban },
} as const;

interface PendingItemProps {
  step: Step;
  findings: readonly Finding[];
  /** Goes under the verdict. */
  action: ReactNode;
  children?: ReactNode;
}

interface StepTitleProps extends Pick<PendingItemProps, "step" | "findings"> {
  /** For a line that several steps share. */
  brief?: boolean;
}

export function StepTitle({ step, findings, brief }: StepTitleProps) {
  const { verb, subject } = stepWords(step, findings, useText(), brief);
  return (
    <p className={styles.title}>
      <span>{verb}</span> <code>{subject}</code>
    </p>
  );
}

export function StepVerdict(props: Pick<Step, "verdict"> & Pick<PendingItemProps, "findings">) {
  const { t } = useText();
  const verdict =
    props.verdict === "breaking" && props.findings.some(losesData) ? "loses" : props.verdict;
  const { tone, Icon } = VERDICTS[verdict];
  return (
    <span data-tone={tone} className={styles.verdict}>
      <Icon size={12} />
      {t(`change.verdicts.${verdict}`)}
    </span>
  );
}

export function PendingItem({ step, findings, action, children }: PendingItemProps) {
  return (
    <div data-verdict={step.verdict} className={styles.item}>
      <span>
        <StepChip step={step} />
      </span>
      <StepTitle step={step} findings={findings} />
      <StepVerdict verdict={step.verdict} findings={findings} />
      <div className={styles.reasons}>
        <span className={styles.action}>{action}</span>
        {findings.map((finding) => (
          <p key={finding.message}>
            <ProblemText problem={finding} />
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}
