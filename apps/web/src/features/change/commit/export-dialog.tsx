import type { Dialect, Script } from "@bergscope/core/shapes";
import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type SqlText, useScript } from "../../../api/changes.ts";
import { DIALECTS, useDiffScript } from "../../../api/diff.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { preferredDialect } from "../../../sql-editor/dialect.ts";
import { useTable } from "../../../table/current-table.ts";
import { dialectOf } from "../../../table/draft/store.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice, Notice, Skeleton } from "../../../ui/states.tsx";
import styles from "./commit.module.css";

interface ExportDialogProps<Choice extends Dialect> {
  title?: string;
  read: UseQueryResult<Script>;
  dialects: readonly { id: Choice; text: string }[];
  dialect: Choice;
  onDialect: (dialect: Choice) => void;
  /** Stands above the choice of engine. */
  children?: ReactNode;
  onClose: () => void;
}

export function ExportDialog<Choice extends Dialect>(props: ExportDialogProps<Choice>) {
  const { title, read, dialects, dialect, onDialect, onClose, children } = props;
  const { t } = useText();
  const { error } = read;
  const script = read.isPlaceholderData ? undefined : read.data;
  return (
    <Dialog wide title={title ?? t("change.export.title")} onClose={onClose}>
      {children}
      <div className={styles.engines}>
        <Segmented
          label={t("change.export.engine")}
          options={dialects}
          value={dialect}
          onChange={onDialect}
        />
      </div>
      <ErrorNotice error={error} />
      {script?.warnings.map((warning) => (
        <Notice key={warning.message} tone="warn">
          <ProblemText problem={warning} />
        </Notice>
      ))}
      {!script && !error && <Skeleton rows={3} />}
      {script && (
        <CodeBlock
          code={script.text}
          language={dialect === "pyiceberg" ? "python" : dialect}
          className={styles.code}
        />
      )}
      <DialogActions>
        <CopyButton variant="primary" text={script?.text ?? ""} isDisabled={!script} />
      </DialogActions>
    </Dialog>
  );
}

export function ExportPending({ text, onClose }: { text: SqlText; onClose: () => void }) {
  const [dialect, setDialect] = useState<Dialect>(dialectOf(text));
  const read = useScript(useTable(), text, dialect);
  return (
    <ExportDialog
      dialects={DIALECTS}
      read={read}
      dialect={dialect}
      onDialect={setDialect}
      onClose={onClose}
    />
  );
}

/** All that was committed since the table had the schema `from`. */
export function ExportCommitted({ from, onClose }: { from: number; onClose: () => void }) {
  const table = useTable();
  const [dialect, setDialect] = useState<Dialect>(preferredDialect.read() ?? "spark");
  const read = useDiffScript(table, from, table.currentSchemaId, dialect);
  return (
    <ExportDialog
      dialects={DIALECTS}
      read={read}
      dialect={dialect}
      onDialect={setDialect}
      onClose={onClose}
    />
  );
}
