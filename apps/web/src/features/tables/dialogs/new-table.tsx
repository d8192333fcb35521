import { startsWith, statementsOf, tableNameOf } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { useMemo, useState } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { scriptLink } from "../../../lib/script-link.ts";
import { storedValue } from "../../../lib/storage.ts";
import { preferredDialect } from "../../../sql-editor/dialect.ts";
import { DialectMenu } from "../../../sql-editor/dialect-menu.tsx";
import { errorMarks } from "../../../sql-editor/marks.ts";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { SqlProblem } from "../../../sql-editor/sql-problem.tsx";
import { ContinueIn, useNamedTables } from "../../../table/continue-in.tsx";
import { useCreateTable } from "../../../table/create.ts";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./dialogs.module.css";

const EXAMPLES: Record<SqlDialect, string> = {
  spark:
    "CREATE TABLE user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP) USING iceberg;",
  trino:
    "CREATE TABLE user_events (user_id bigint, event_type varchar, event_time timestamp(6) with time zone);",
  flink:
    "CREATE TABLE user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP_LTZ(6));",
};

/** The text stays when the dialog is closed, until it has run. */
const stored = storedValue("new-table", 1, (value) => typeof value === "string");

/** The table that a script is about, if it does not start by making one. */
function changedTable(sql: string, dialect: SqlDialect): string[] | undefined {
  const [first] = statementsOf(sql, dialect);
  return first && !startsWith(first, "create") ? tableNameOf(first)?.parts : undefined;
}

export function NewTable({ onClose }: { onClose: () => void }) {
  const { t, rich } = useText();
  const word = useProblemText();
  const [sql, setText] = useState(() => stored.read() ?? "");
  const [withRows, setWithRows] = useState(false);
  const [sqlDialect, setDialect] = useState(() => preferredDialect.read() ?? "spark");
  function readAs(dialect: SqlDialect) {
    setDialect(dialect);
    preferredDialect.write(dialect);
  }
  function setSql(text: string) {
    setText(text);
    stored.write(text || undefined);
  }
  function onDone() {
    stored.write(undefined);
    onClose();
  }
  const creation = useCreateTable(onDone);
  const name = useMemo(() => changedTable(sql, sqlDialect), [sql, sqlDialect]);
  const named = useNamedTables(name, { sql, sqlDialect }, onDone);
  const [first, second] = named.tables;
  const isAboutThis =
    creation.variables?.sql === sql && creation.variables.sqlDialect === sqlDialect;
  const error = isAboutThis ? creation.error : null;
  const free = isAboutThis && creation.freeNamespace;
  const marks = useMemo(() => errorMarks(sql, error, word), [sql, error, word]);

  function submit() {
    if (first && !second) named.go(first.id);
    else if (sql.trim() && !first && !named.isLooking)
      creation.run({
        sql,
        sqlDialect,
        sampleRows: withRows,
        namespace: free ? free.split(".") : undefined,
      });
  }

  return (
    <Dialog wide title={t("tables.create.title")} onClose={onClose}>
      <div className={styles.hint}>
        <Caption>{t("tables.create.hint")}</Caption>
        <DialectMenu value={sqlDialect} onChange={readAs} />
      </div>
      <SqlEditor
        autoFocus
        label={t("tables.create.script")}
        placeholder={EXAMPLES[sqlDialect]}
        dialect={sqlDialect}
        value={sql}
        marks={marks}
        onChange={setSql}
        onSubmit={submit}
        className={styles.script}
      />
      {!first && (
        <Checkbox isChecked={withRows} onChange={setWithRows}>
          {t("tables.create.withRows")}
        </Checkbox>
      )}
      {error && (
        <SqlProblem
          error={error}
          sql={sql}
          dialect={sqlDialect}
          onFix={setSql}
          onDialect={readAs}
        />
      )}
      <ErrorNotice error={named.error} />
      {second && <Notice>{rich("tables.create.several", { name: name?.join(".") })}</Notice>}
      <DialogActions>
        {!sql && (
          <Button variant="quiet" onPress={() => setSql(EXAMPLES[sqlDialect])}>
            {t("tables.create.example")}
          </Button>
        )}
        {sql.trim() && !first && (
          <CopyButton
            variant="quiet"
            label={t("tables.link.copy")}
            text={scriptLink(location.href, { sql, sqlDialect, withRows })}
          />
        )}
        <Button onPress={onClose}>{t("common.cancel")}</Button>
        {first ? (
          <ContinueIn variant="primary" tables={named.tables} onChoose={named.go} />
        ) : (
          <Button
            variant="primary"
            isDisabled={!sql.trim() || named.isLooking}
            isPending={creation.isPending}
            onPress={submit}
          >
            {free ? t("tables.create.inNamespace", { namespace: free }) : t("tables.create.submit")}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
