import { fullName } from "@bergscope/core/pure";
import type { Finding, Preview } from "@bergscope/core/shapes";
import { useState } from "react";
import type { SqlText } from "../../../api/changes.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useAction } from "../../../lib/use-action.ts";
import { useTable } from "../../../table/current-table.ts";
import { commitDraft } from "../../../table/draft/commit.ts";
import { effective } from "../../../table/draft/store.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { CommitMentions } from "../column-mentions.tsx";
import { isNameNote, losesData } from "../findings.ts";
import styles from "./commit.module.css";

/** What the user saw on pressing Commit. That is what is sent, whatever happens meanwhile. */
interface Seen {
  text: SqlText;
  preview: Preview;
}

const isWarning = (finding: Finding) => finding.verdict === "breaking" || isNameNote(finding);

export function CommitButton({ draft }: { draft: DraftHandle }) {
  const { t, rich } = useText();
  const table = useTable();
  const { checked, shown, isCommitting, phase } = draft;
  const [asking, setAsking] = useState<Seen>();
  // Another tab may commit the same draft while this one asks.
  const [lastPhase, setLastPhase] = useState(phase);
  if (phase !== lastPhase) {
    setLastPhase(phase);
    if (phase.kind === "committed") setAsking(undefined);
  }
  const commit = useAction({
    mutationFn: ({ text, preview }: Seen) => commitDraft(table, text, preview),
    onSettled: () => setAsking(undefined),
  });

  function start() {
    if (!canCommit(checked)) return;
    const seen = { text: draft.draft, preview: checked };
    if (checked.verdict === "safe" && table.source === "sandbox") commit.run(seen);
    else setAsking(seen);
  }

  const count = effective(shown?.steps ?? []).length;
  const label = count ? t("change.commit.some", { count }) : t("change.commit.submit");
  return (
    <>
      <ErrorNotice error={commit.error} />
      <Button
        variant="primary"
        isDisabled={!canCommit(checked)}
        isPending={isCommitting}
        onPress={start}
      >
        {label}
      </Button>
      {asking && (
        <Dialog
          wide
          title={t("change.commit.ask", { name: fullName(table) })}
          onClose={() => setAsking(undefined)}
        >
          {table.source !== "sandbox" && (
            <p className={styles.words}>
              {table.capabilities.catalogCommit
                ? t("sources.commit")
                : rich("change.commit.outside", { folder: table.folder })}
            </p>
          )}
          <CodeBlock
            code={effective(asking.preview.steps)
              .map((step) => step.sql)
              .join("\n")}
            language="sql"
            className={styles.code}
          />
          {asking.preview.findings.filter(isWarning).map((finding) => (
            <Notice
              key={`${finding.change} ${finding.message}`}
              tone={losesData(finding) ? "danger" : "warn"}
            >
              <ProblemText problem={finding} />
            </Notice>
          ))}
          <CommitMentions steps={asking.preview.steps} />
          {asking.preview.commentedOut > 0 && (
            <Notice>
              {t("change.verdict.commentedOut", { count: asking.preview.commentedOut })}
            </Notice>
          )}
          <DialogActions>
            <Button onPress={() => setAsking(undefined)}>{t("common.cancel")}</Button>
            <Button variant="primary" isPending={isCommitting} onPress={() => commit.run(asking)}>
              {t("change.commit.submit")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
