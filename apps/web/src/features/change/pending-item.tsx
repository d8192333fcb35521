import { pathLabel } from "@bergscope/core/pure";
import type { Finding, Step } from "@bergscope/core/shapes";
import { Ban, Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { en } from "../../i18n/en/index.ts";
import { ProblemText } from "../../i18n/problem.ts";
import { type Text, useText } from "../../i18n/text.ts";
import { FieldChip } from "../../ui/field-chip.tsx";
import styles from "./pending.module.css";

export const VERDICTS = {
  safe: { tone: "ok", Icon: Check },
  breaking: { tone: "warn", Icon: TriangleAlert },
  refused: { tone: "danger", Icon: Ban },
} as const;

const isKnown = (op: string): op is keyof typeof en.change.ops => op in en.change.ops;

/** What a step is about, in identifiers and values. */
function subjectOf({ op, path, from, to, change }: Step, { t }: Text): string {
  const column = pathLabel(path);
  if (!change) return column;
  switch (op) {
    case "add":
      return `${column} ${to}`;
    case "widen":
    case "move":
      return from === null ? column : `${column} ${from} → ${to}`;
    case "insert":
      return t("common.rows", { count: Number(to) });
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

export function PendingItem({ step, findings, action, children }: PendingItemProps) {
  const text = useText();
  const { t } = text;
  const { op, verdict, fieldId } = step;
  const { tone, Icon } = VERDICTS[verdict];
  const isRefused = verdict === "refused";
  const isNarrowing = findings.some(({ code }) => code === "type_narrowed");
  const verb = op === "widen" && isRefused ? (isNarrowing ? "narrow" : "retype") : op;
  // A refused add takes no id.
  const hasId = fieldId !== null && !(isRefused && op === "add");
  return (
    <li data-verdict={verdict} className={styles.item}>
      <span>{hasId && <FieldChip id={fieldId} />}</span>
      <p className={styles.title}>
        <span>{isKnown(verb) ? t(`change.ops.${verb}`) : verb}</span>{" "}
        <code>{subjectOf(step, text)}</code>
      </p>
      <span data-tone={tone} className={styles.verdict}>
        <Icon size={12} />
        {t(`change.verdicts.${verdict}`)}
      </span>
      <div className={styles.reasons}>
        <span className={styles.action}>{action}</span>
        {findings.map((finding) => (
          <p key={finding.message}>
            <ProblemText problem={finding} />
          </p>
        ))}
        {children}
      </div>
    </li>
  );
}
