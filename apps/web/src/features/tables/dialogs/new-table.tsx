import { useMemo, useState } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { scriptLink } from "../../../lib/script-link.ts";
import { syntaxMarks } from "../../../sql-editor/marks.ts";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { SqlProblem } from "../../../sql-editor/sql-problem.tsx";
import { qualifiedName } from "../../../table/name.ts";
import { useCreateTable, useNamedTable } from "../../../table/run-script.ts";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./dialogs.module.css";

const EXAMPLE =
  "CREATE TABLE user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP) USING iceberg;";

export function NewTable({ onClose }: { onClose: () => void }) {
  const { t } = useText();
  const word = useProblemText();
  const [sql, setSql] = useState("");
  const [withRows, setWithRows] = useState(false);
  const creation = useCreateTable(onClose);
  const existing = useNamedTable(sql, onClose);
  const isAboutThis = creation.variables?.sql === sql;
  const error = existing ? existing.error : isAboutThis ? creation.error : null;
  const free = isAboutThis && creation.freeNamespace;
  const marks = useMemo(() => syntaxMarks(sql, error, word), [sql, error, word]);

  function submit() {
    if (existing) existing.go();
    else if (sql.trim() && !creation.isPending)
      creation.mutate({ sql, withRows, namespace: free ? free.split(".") : undefined });
  }

  return (
    <Dialog wide title={t("tables.create.title")} onClose={onClose}>
      <Caption>{t("tables.create.hint")}</Caption>
      <SqlEditor
        autoFocus
        label={t("tables.create.script")}
        placeholder={EXAMPLE}
        value={sql}
        marks={marks}
        onChange={setSql}
        onSubmit={submit}
        className={styles.script}
      />
      {!existing && (
        <Checkbox isChecked={withRows} onChange={setWithRows}>
          {t("tables.create.withRows")}
        </Checkbox>
      )}
      {error && <SqlProblem error={error} sql={sql} onFix={setSql} />}
      <DialogActions>
        {!sql && (
          <Button variant="quiet" onPress={() => setSql(EXAMPLE)}>
            {t("tables.create.example")}
          </Button>
        )}
        {sql.trim() && !existing && (
          <CopyButton
            variant="quiet"
            label={t("tables.link.copy")}
            text={scriptLink(location.href, { sql, withRows })}
          />
        )}
        <Button onPress={onClose}>{t("common.cancel")}</Button>
        <Button
          variant="primary"
          isDisabled={!sql.trim()}
          isPending={creation.isPending}
          onPress={submit}
        >
          {existing
            ? t("tables.create.continueIn", { name: qualifiedName(existing.table) })
            : free
              ? t("tables.create.inNamespace", { namespace: free })
              : t("tables.create.submit")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
