import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { HiveComparison } from "../../../hive/hive-comparison.tsx";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { useTable } from "../../../table/current-table.ts";
import { effective } from "../../../table/draft/store.ts";
import type { DraftHandle } from "../../../table/draft/use-draft.ts";
import { ReadProgress } from "../../../table/read-progress.tsx";
import { StepChip } from "../../../table/step-title.tsx";
import { Button } from "../../../ui/button.tsx";
import { Empty, ErrorInPlace, Notice, Skeleton } from "../../../ui/states.tsx";
import { Caption, Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import { CommitButton } from "../commit/commit-button.tsx";
import { needsEngine } from "../commit/needs-engine.ts";
import { CopySql } from "../commit/other-actions.tsx";
import { hasCard, PhaseCard } from "../commit/phase-card.tsx";
import { StepTitle, StepVerdict } from "../pending/pending-item.tsx";
import styles from "./hive-mode.module.css";

const NAMED = 3;

interface HiveModeProps {
  draft: DraftHandle;
  /** The switch between the preview's modes. */
  modes: ReactNode;
  onShowEditor: () => void;
}

/** The editor, folded to one line. */
function PendingStrip({ draft, onShowEditor }: Omit<HiveModeProps, "modes">) {
  const { t } = useText();
  const table = useTable();
  const writable = table.writable && !needsEngine(table, draft.shown);
  const { steps = [], findings = [], verdict } = draft.checked ?? {};
  const title = t("change.pending.title");
  return (
    <Toolbar subtle title={title} className={styles.strip}>
      <ul aria-label={title}>
        {steps.slice(0, NAMED).map((step, index) => (
          <li key={index}>
            <StepChip step={step} />
            <StepTitle
              brief
              step={step}
              findings={findings.filter(({ change }) => change === index)}
            />
          </li>
        ))}
      </ul>
      {steps.length > NAMED && <Caption>{t("hive.more", { count: steps.length - NAMED })}</Caption>}
      {verdict && !steps.length && <Caption>{t("hive.nonePending")}</Caption>}
      <div className={cx(styles.actions, panels.foot)}>
        <ReadProgress purpose="verdict" />
        {verdict && steps.length > 0 && <StepVerdict verdict={verdict} findings={findings} />}
        <Button onPress={onShowEditor}>
          {t("hive.showEditor")}
          <ChevronDown />
        </Button>
        {!draft.isCreate && (writable ? <CommitButton draft={draft} /> : <CopySql draft={draft} />)}
      </div>
    </Toolbar>
  );
}

const NOT_SIMULATED = /-(partition-field|sort-order|property|format|ref|forward)$/;

/** Change, with its preview compared with Hive. */
export function HiveMode({ draft, modes, onShowEditor }: HiveModeProps) {
  const { t } = useText();
  const { checked, phase } = draft;
  const error = draft.failure ?? draft.sqlError;
  const heading = (
    <>
      <h2>{t("change.preview.title")}</h2>
      {modes}
    </>
  );
  const changes = effective(checked?.steps ?? []).flatMap(({ change }) => change ?? []);
  const instead = (content: ReactNode) => (
    <>
      <Toolbar>{heading}</Toolbar>
      {content}
    </>
  );

  let body = (
    <HiveComparison isInUrl subject={{ changes }}>
      {heading}
    </HiveComparison>
  );
  if (error) body = instead(<ErrorInPlace error={error} onRetry={draft.retry} />);
  else if (!checked) body = instead(<Skeleton rowHeight={32} />);
  else if (checked.verdict === "refused") body = instead(<Empty>{t("hive.refused")}</Empty>);
  return (
    <>
      <PendingStrip draft={draft} onShowEditor={onShowEditor} />
      {hasCard(phase) && (
        <div className={styles.outcome}>
          <PhaseCard phase={phase} />
        </div>
      )}
      {changes.some(({ op }) => NOT_SIMULATED.test(op)) && (
        <Notice banner>{t("hive.columnsOnly")}</Notice>
      )}
      {body}
    </>
  );
}
