import type { Dialect, Script } from "@bergscope/core/shapes";
import type { UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import { useScript } from "../../../api/changes.ts";
import { DIALECTS, useDiffScript } from "../../../api/diff.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice, Notice, Skeleton } from "../../../ui/states.tsx";
import styles from "./commit.module.css";

interface ExportDialogProps {
  read: UseQueryResult<Script>;
  dialect: Dialect;
  onDialect: (dialect: Dialect) => void;
  onClose: () => void;
}

function ExportDialog({ read, dialect, onDialect, onClose }: ExportDialogProps) {
  const { t } = useText();
  const { error } = read;
  const script = read.isPlaceholderData ? undefined : read.data;
  return (
    <Dialog wide title={t("change.export.title")} onClose={onClose}>
      <div className={styles.engines}>
        <Segmented
          label={t("change.export.engine")}
          options={DIALECTS}
          value={dialect}
          onChange={onDialect}
        />
      </div>
      <ErrorNotice error={error} />
      {script?.warnings.map((warning) => (
        <Notice key={warning.code} tone="warn">
          <ProblemText problem={warning} />
        </Notice>
      ))}
      {!script && !error && <Skeleton rows={3} />}
      {script && (
        <CodeBlock
          code={script.text}
          language={dialect === "pyiceberg" ? "python" : "sql"}
          className={styles.code}
        />
      )}
      <DialogActions>
        <CopyButton variant="primary" text={script?.text ?? ""} isDisabled={!script} />
      </DialogActions>
    </Dialog>
  );
}

export function ExportPending({ sql, onClose }: { sql: string; onClose: () => void }) {
  const [dialect, setDialect] = useState<Dialect>("spark");
  const read = useScript(useTable(), sql, dialect);
  return <ExportDialog read={read} dialect={dialect} onDialect={setDialect} onClose={onClose} />;
}

/** All that was committed since the table had the schema `from`. */
export function ExportCommitted({ from, onClose }: { from: number; onClose: () => void }) {
  const table = useTable();
  const [dialect, setDialect] = useState<Dialect>("spark");
  const read = useDiffScript(table, from, table.currentSchemaId, dialect);
  return <ExportDialog read={read} dialect={dialect} onDialect={setDialect} onClose={onClose} />;
}
