import { pathLabel } from "@bergscope/core/pure";
import type { Finding, Step } from "@bergscope/core/shapes";
import { Ban, Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { en } from "../../../i18n/en/index.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { losesData } from "../findings.ts";
import styles from "./pending.module.css";

export const VERDICTS = {
  safe: { tone: "ok", Icon: Check },
  breaking: { tone: "warn", Icon: TriangleAlert },
  loses: { tone: "danger", Icon: TriangleAlert },
  refused: { tone: "danger", Icon: Ban },
} as const;

const isKnown = (op: string): op is keyof typeof en.change.ops => op in en.change.ops;

/** What a step is about, in identifiers and values. */
function subjectOf({ op, path, from, to, change }: Step, { t }: Text, brief?: boolean): string {
  const column = pathLabel(path);
  if (!change) return column;
  switch (op) {
    case "add":
      return brief ? column : `${column} ${to}`;
    case "widen":
    case "move":
      if (brief && op === "widen") return `${from} → ${to}`;
      return from === null ? column : `${column} ${from} → ${to}`;
    case "insert":
      return t("common.rows", { count: Number(to) }) + (from ? ` → ${from}` : "");
    case "add-partition-field":
    case "drop-partition-field":
    case "replace-partition-field":
    case "upgrade-format":
    case "fast-forward":
      return [from, to].filter(Boolean).join(" → ");
    case "set-identifiers":
      return `${from ?? "–"} → ${to ?? "–"}`;
    default:
      return [column, to].filter(Boolean).join(" → ");
  }
}

interface PendingItemProps {
  step: Step;
  findings: readonly Finding[];
  /** Goes under the verdict. */
  action: ReactNode;
  children?: ReactNode;
}

export function StepChip({ step: { op, verdict, fieldId } }: { step: Step }) {
  // A refused add takes no id.
  return fieldId !== null && !(verdict === "refused" && op === "add") && <FieldChip id={fieldId} />;
}

interface StepTitleProps extends Pick<PendingItemProps, "step" | "findings"> {
  /** For a line that several steps share. */
  brief?: boolean;
}

export function StepTitle({ step, findings, brief }: StepTitleProps) {
  const text = useText();
  const { op, verdict } = step;
  const isNarrowing = findings.some(({ code }) => code === "type_narrowed");
  const verb = op === "widen" && verdict === "refused" ? (isNarrowing ? "narrow" : "retype") : op;
  return (
    <p className={styles.title}>
      <span>{isKnown(verb) ? text.t(`change.ops.${verb}`) : verb}</span>{" "}
      <code>{subjectOf(step, text, brief)}</code>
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
