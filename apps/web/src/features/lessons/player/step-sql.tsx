import { Check, CircleAlert, Play, Undo2 } from "lucide-react";
import { useMemo } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { errorMarks } from "../../../sql-editor/marks.ts";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { SqlProblem } from "../../../sql-editor/sql-problem.tsx";
import { Button } from "../../../ui/button.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

function Status({ handle: { outcome, isRun, prediction } }: { handle: StepHandle }) {
  const { t } = useText();
  if (!outcome || !isRun) return t(prediction ? "lessons.mayEdit" : "lessons.locked");
  const { problem, verdict, result } = outcome;
  const failed = verdict === "refused" ? "lessons.refused" : "lessons.queryFailed";
  return (
    <>
      <b data-tone={problem ? "danger" : "ok"}>
        {problem ? <CircleAlert /> : <Check />}
        {t(problem ? failed : "lessons.ran")}
      </b>
      {result && t("lessons.returned", { count: result.rows.length })}
    </>
  );
}

export function StepSql({ handle }: { handle: StepHandle }) {
  const { t } = useText();
  const word = useProblemText();
  const { sql, sqlError, outcome } = handle;
  const table = handle.shown?.scene?.table;
  const marks = useMemo(() => errorMarks(sql, sqlError, word), [sql, sqlError, word]);
  return (
    <section aria-label={t("lessons.thenRun")}>
      <h3>{t("lessons.thenRun")}</h3>
      <div className={styles.sql}>
        <SqlEditor
          label="SQL"
          value={sql}
          vocabulary={table && { table: table.name, schemas: [table.schema] }}
          marks={marks}
          onChange={handle.edit}
          onSubmit={handle.run}
          className={styles.editor}
        />
        <div className={styles.sqlBar}>
          <p role="status">
            <Status handle={handle} />
          </p>
          {handle.isTouched && (
            <Button icon={Undo2} onPress={handle.reset}>
              {t("lessons.resetStep")}
            </Button>
          )}
          {!(handle.isRun && outcome) && (
            <Button variant="primary" icon={Play} isDisabled={!handle.canRun} onPress={handle.run}>
              {t("lessons.run")}
            </Button>
          )}
        </div>
      </div>
      {sqlError && <SqlProblem error={sqlError} sql={sql} onFix={handle.edit} />}
      <ErrorNotice error={outcome?.problem} />
    </section>
  );
}
