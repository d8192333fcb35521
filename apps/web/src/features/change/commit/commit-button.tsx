import type { Preview, TableDetail } from "@bergscope/core/shapes";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { commitChanges } from "../../../api/changes.ts";
import { ApiError } from "../../../api/client.ts";
import { refreshTableDetail, setTableDetail } from "../../../api/tables.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { effective } from "../../../table/draft/store.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { qualifiedName } from "../../../table/name.ts";
import { Button } from "../../../ui/button.tsx";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { inCatalog } from "./catalog-table.ts";
import styles from "./commit.module.css";

/** What the user saw on pressing Commit. That is what is sent, whatever happens meanwhile. */
interface Seen {
  table: TableDetail;
  sql: string;
  preview: Preview;
}

const isConflict = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status === 409;

export function CommitButton({ draft }: { draft: DraftHandle }) {
  const { t, rich } = useText();
  const table = useTable();
  const { store, checked, shown } = draft;
  const { sql } = draft.draft;
  const [asking, setAsking] = useState<Seen>();
  const commit = useMutation({
    mutationFn: (seen: Seen) => commitChanges(seen.table, { sql: seen.sql }),
    onSuccess(next, seen) {
      const typedSince = store.get().draft.sql;
      store.clear({ kind: "committed", cost: seen.preview.cost, metadataFile: next.metadataFile });
      if (typedSince !== seen.sql) store.write(typedSince.replace(seen.sql, "").trim());
      setTableDetail(next);
    },
    onError(error) {
      if (isConflict(error)) store.set({ outcome: { kind: "moved", conflict: error.problem } });
      return refreshTableDetail(table.id);
    },
    onSettled: () => setAsking(undefined),
  });

  function start() {
    if (!canCommit(checked)) return;
    const seen = { table: { ...table, base: checked.base }, sql, preview: checked };
    if (checked.verdict === "safe" && table.source === "sandbox") commit.mutate(seen);
    else setAsking(seen);
  }

  const count = effective(shown?.steps ?? []).length;
  const label = count ? t("change.commit.some", { count }) : t("change.commit.submit");
  const failed = commit.variables?.sql === sql && !isConflict(commit.error);
  return (
    <>
      <ErrorNotice error={failed ? commit.error : null} />
      <Button
        variant="primary"
        isDisabled={!canCommit(checked)}
        isPending={commit.isPending}
        onPress={start}
      >
        {label}
      </Button>
      {asking && (
        <Dialog
          wide
          title={t("change.commit.ask", { name: qualifiedName(table) })}
          onClose={() => setAsking(undefined)}
        >
          {table.source !== "sandbox" && (
            <p className={styles.words}>
              {inCatalog(table)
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
          {asking.preview.findings
            .filter(({ verdict }) => verdict === "breaking")
            .map((finding) => (
              <Notice key={`${finding.change} ${finding.message}`} tone="warn">
                <ProblemText problem={finding} />
              </Notice>
            ))}
          <DialogActions>
            <Button onPress={() => setAsking(undefined)}>{t("common.cancel")}</Button>
            <Button
              variant="primary"
              isPending={commit.isPending}
              onPress={() => commit.mutate(asking)}
            >
              {t("change.commit.submit")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
