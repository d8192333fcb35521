import type { Problem } from "@bergscope/core/shapes";
import { Undo2 } from "lucide-react";
import { useRef } from "react";
import { IS_STATIC } from "../../../host/kind.ts";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { useIsNarrow } from "../../../lib/screen.ts";
import { syntaxProblemOf } from "../../../sql-editor/marks.ts";
import { useTable } from "../../../table/current-table.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { ReadProgress } from "../../../table/read-progress.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import styles from "./commit.module.css";
import { CommitButton } from "./commit-button.tsx";
import { needsEngine } from "./needs-engine.ts";
import { ContinueElsewhere, CopySql, CreateFromScript, Rehearse } from "./other-actions.tsx";
import { hasCard, PhaseCard } from "./phase-card.tsx";
import { Card, Costs, VerdictCard } from "./verdict.tsx";
import { VerdictLink } from "./verdict-link.tsx";

function DraftVerdict({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const { shown, sqlError, isCreate } = draft;
  if (syntaxProblemOf(sqlError)) {
    return (
      <Card verdict="refused" title={t("change.verdict.unread.title")}>
        {t("change.verdict.unread.body")}
      </Card>
    );
  }
  if (isCreate) return <Card title={t("tables.create.title")}>{t("change.verdict.creates")}</Card>;
  if (sqlError)
    return (
      <Card title={t("change.verdict.unchecked.title")}>{t("change.verdict.unchecked.body")}</Card>
    );
  return (
    <div data-stale={!draft.checked || undefined} className={styles.judgement}>
      {shown && <VerdictCard preview={shown} sql={draft.checked && draft.draft.sql} />}
      {canCommit(shown) && <Costs preview={shown} />}
    </div>
  );
}

function Judgement({ draft }: { draft: DraftHandle }) {
  const { phase, isCommitting } = draft;
  // While a commit's outcome is open, a verdict may be about a table that already has the changes.
  const isAlone = hasCard(phase) && (isCommitting || !draft.draft.sql);
  return (
    <div className={styles.judgement}>
      <PhaseCard phase={phase} />
      {!isAlone && <DraftVerdict draft={draft} />}
    </div>
  );
}

const BRIEF = ["read_only_flag", "read_only_catalog", "read_only_version"] as const;

/** In one line where it can be. The lock beside the table's name tells the rest. */
function ReadOnlyReason({ reason }: { reason: Problem }) {
  const { rich } = useText();
  const whole = useProblemText()(reason);
  const code = BRIEF.find((each) => each === reason.code);
  const isPicked = IS_STATIC && code === "read_only_flag";
  return (
    <p title={whole} className={styles.reason}>
      {code ? rich(isPicked ? "host.readOnly" : `change.readOnly.${code}`) : whole}
    </p>
  );
}

export function CommitPanel({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const table = useTable();
  const { writable, readOnlyReason, source } = table;
  const isForEngine = writable && needsEngine(table, draft.shown);
  const panel = useRef<HTMLElement>(null);
  const isNarrow = useIsNarrow();
  return (
    <section ref={panel} aria-label={t("change.verdict.title")} className={panels.panel}>
      <Toolbar title={t("change.verdict.title")} className={panels.bar} />
      <div data-refused={draft.shown?.verdict === "refused" || undefined} className={styles.frame}>
        <ScrollArea className={styles.body}>
          <ReadProgress purpose="verdict">
            <Judgement draft={draft} />
          </ReadProgress>
        </ScrollArea>
        <div className={styles.actions}>
          {!draft.isCreate && (
            <>
              {readOnlyReason && <ReadOnlyReason reason={readOnlyReason} />}
              {isForEngine && <p className={styles.reason}>{t("sources.noRows")}</p>}
              <ContinueElsewhere draft={draft} />
              {source !== "sandbox" && <Rehearse draft={draft} />}
            </>
          )}
          <div className={cx(panels.foot, styles.last)}>
            {isNarrow && (
              <>
                <VerdictLink draft={draft} panel={panel} />
                <IconButton
                  variant="outline"
                  icon={Undo2}
                  label={t("change.pending.undo")}
                  isDisabled={!draft.past.length}
                  className={styles.undo}
                  onPress={draft.store.undo}
                />
              </>
            )}
            {draft.isCreate ? (
              <CreateFromScript draft={draft} />
            ) : writable && !isForEngine ? (
              <CommitButton draft={draft} />
            ) : (
              <CopySql draft={draft} />
            )}
          </div>
        </div>
      </div>
    </section>
  );
}
