import type { Dialect } from "@bergscope/core/shapes";
import { useState } from "react";
import { type ScriptSource, useScript } from "../../../api/changes.ts";
import { useText } from "../../../i18n/text.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice, Notice, Skeleton } from "../../../ui/states.tsx";
import { useTable } from "../../tables/current-table.ts";
import styles from "./commit.module.css";

const ENGINES: { id: Dialect; text: string }[] = [
  { id: "spark", text: "Spark" },
  { id: "trino", text: "Trino" },
  { id: "pyiceberg", text: "PyIceberg" },
];

export function ExportDialog({ source, onClose }: { source: ScriptSource; onClose: () => void }) {
  const { t } = useText();
  const [dialect, setDialect] = useState<Dialect>("spark");
  const { data: script, error } = useScript(useTable(), source, dialect);
  const count = script?.statements.filter(({ expressible }) => !expressible).length ?? 0;
  return (
    <Dialog wide title={t("change.export.title")} onClose={onClose}>
      <div className={styles.engines}>
        <Segmented
          label={t("change.export.engine")}
          options={ENGINES}
          value={dialect}
          onChange={setDialect}
        />
      </div>
      <ErrorNotice error={error} />
      {!script && !error && <Skeleton rows={3} />}
      {script && (
        <CodeBlock
          code={script.text}
          language={dialect === "pyiceberg" ? "python" : "sql"}
          className={styles.code}
        />
      )}
      {count > 0 && <Notice tone="warn">{t("change.export.inexpressible", { count })}</Notice>}
      <DialogActions>
        <CopyButton variant="primary" text={script?.text ?? ""} isDisabled={!script} />
      </DialogActions>
    </Dialog>
  );
}
