import { getRouteApi } from "@tanstack/react-router";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { Empty, ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { Caption, Toolbar } from "../../ui/toolbar.tsx";
import { HiveComparison } from "../hive/hive-comparison.tsx";
import { useTable } from "../tables/current-table.ts";
import { needsEngine } from "./commit/catalog-table.ts";
import { CommitButton } from "./commit/commit-button.tsx";
import { CopySql } from "./commit/other-actions.tsx";
import { OutcomeCard } from "./commit/verdict.tsx";
import { effective } from "./draft/store.ts";
import type { DraftHandle } from "./draft/use-draft.ts";
import styles from "./hive-mode.module.css";
import { StepChip, StepTitle, StepVerdict } from "./pending-item.tsx";
import { type PreviewMode, PreviewModes } from "./preview-modes.tsx";

const route = getRouteApi("/tables/$id/change");
const NAMED = 3;

interface HiveModeProps {
  draft: DraftHandle;
  onMode: (mode: PreviewMode) => void;
  onShowEditor: () => void;
}

/** The editor, folded to one line. */
function PendingStrip({ draft, onShowEditor }: Omit<HiveModeProps, "onMode">) {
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
      <div className={styles.actions}>
        {verdict && steps.length > 0 && <StepVerdict verdict={verdict} />}
        <Button onPress={onShowEditor}>
          {t("hive.showEditor")}
          <ChevronDown />
        </Button>
        {!draft.isCreate && (writable ? <CommitButton draft={draft} /> : <CopySql draft={draft} />)}
      </div>
    </Toolbar>
  );
}

/** Change, with its preview compared with Hive. */
export function HiveMode({ draft, onMode, onShowEditor }: HiveModeProps) {
  const { t } = useText();
  const { checked, outcome } = draft;
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const chooseFile = (file: string) => navigate({ search: { ...search, file }, replace: true });
  const error = draft.failure ?? draft.sqlError;
  const modes = (
    <>
      <h2>{t("change.preview.title")}</h2>
      <PreviewModes value="hive" selects={checked?.results.length ?? 0} onChange={onMode} />
    </>
  );
  const changes = effective(checked?.steps ?? []).flatMap(({ change }) => change ?? []);
  const instead = (content: ReactNode) => (
    <>
      <Toolbar>{modes}</Toolbar>
      {content}
    </>
  );

  let body = (
    <HiveComparison subject={{ changes }} fileChoice={[search.file, chooseFile]}>
      {modes}
    </HiveComparison>
  );
  if (error) body = instead(<ErrorInPlace error={error} onRetry={draft.retry} />);
  else if (!checked) body = instead(<Skeleton rowHeight={32} />);
  else if (checked.verdict === "refused") body = instead(<Empty>{t("hive.refused")}</Empty>);
  return (
    <>
      <PendingStrip draft={draft} onShowEditor={onShowEditor} />
      {outcome && (
        <div className={styles.outcome}>
          <OutcomeCard outcome={outcome} />
        </div>
      )}
      {body}
    </>
  );
}
