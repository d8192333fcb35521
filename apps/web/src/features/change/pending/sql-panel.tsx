import { sampleRows, sqlPath } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { ArrowLeftRight, FileOutput, ListPlus } from "lucide-react";
import { useMemo, useState } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { preferredDialect } from "../../../sql-editor/dialect.ts";
import { DialectMenu } from "../../../sql-editor/dialect-menu.tsx";
import { errorMarks, refusalMarks, syntaxProblemOf } from "../../../sql-editor/marks.ts";
import { meansSnapshot, SnapshotOffer } from "../../../sql-editor/snapshot-offer.tsx";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { SqlProblem } from "../../../sql-editor/sql-problem.tsx";
import { useTable } from "../../../table/current-table.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { ExportPending } from "../commit/export-dialog.tsx";
import styles from "./sql-panel.module.css";

export function SqlPanel({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const word = useProblemText();
  const { name, schema, totals } = useTable();
  const [isExporting, setExporting] = useState(false);
  const { store, checked, shown, sqlError, sqlDialect } = draft;
  const { sql } = draft.draft;
  const marks = useMemo(
    () => (checked && !sqlError ? refusalMarks(checked, word) : errorMarks(sql, sqlError, word)),
    [checked, sql, sqlError, word],
  );

  const problems = checked && [
    ...checked.findings,
    ...checked.results.flatMap((rows) => rows.unreadable),
  ];

  const addRows = () =>
    draft.edit({
      make({ acceptedSchema, steps }) {
        const pending = steps.flatMap(({ change }) => (change?.op === "insert" ? change.rows : []));
        return [sampleRows(acceptedSchema, (totals.records ?? 0) + pending.length)];
      },
    });

  function translate(translateTo: SqlDialect) {
    preferredDialect.write(translateTo);
    draft.edit({ translateTo });
  }

  return (
    <div className={styles.sql}>
      <div className={styles.sqlBar}>
        <h3>SQL</h3>
        <DialectMenu
          value={sqlDialect}
          isDisabled={draft.isCommitting}
          onChange={store.readAs}
          onTranslate={!draft.isLocked && canCommit(checked) ? translate : undefined}
        />
        <ArrowLeftRight size={12} />
        <span>{t("change.sql.inStep")}</span>
        <Button variant="quiet" icon={ListPlus} isDisabled={draft.isLocked} onPress={addRows}>
          {t("change.sql.sampleRows")}
        </Button>
        <IconButton
          icon={FileOutput}
          label={t("change.export.title")}
          isDisabled={draft.isLocked || !canCommit(checked)}
          onPress={() => setExporting(true)}
        />
        <CopyButton iconOnly text={sql} isDisabled={!sql} />
      </div>
      <SqlEditor
        label="SQL"
        value={sql}
        placeholder={`ALTER TABLE ${sqlPath([name], sqlDialect)} ADD ${sqlDialect === "flink" ? "" : "COLUMN "}…`}
        dialect={sqlDialect}
        vocabulary={{ table: name, schemas: [schema, shown?.acceptedSchema ?? schema] }}
        marks={marks}
        undoing={store}
        onChange={store.type}
        className={styles.editor}
      />
      {sqlError && syntaxProblemOf(sqlError) && (
        <SqlProblem
          banner
          error={sqlError}
          sql={sql}
          dialect={sqlDialect}
          onFix={store.write}
          onDialect={store.readAs}
        />
      )}
      <SnapshotOffer banner problem={problems?.find(meansSnapshot)} sql={sql} onFix={store.write} />
      {isExporting && <ExportPending text={draft.draft} onClose={() => setExporting(false)} />}
    </div>
  );
}
