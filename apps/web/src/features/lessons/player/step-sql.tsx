import { Check, CircleAlert, Play, Undo2 } from "lucide-react";
import { useMemo } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { errorMarks } from "../../../sql-editor/marks.ts";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { Button } from "../../../ui/button.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

function Status({ handle: { outcome, isRun, hasRun, prediction } }: { handle: StepHandle }) {
  const { t } = useText();
  if (!outcome || !isRun) return t(prediction || hasRun ? "lessons.mayEdit" : "lessons.locked");
  const { problem, verdict, result, review } = outcome;
  if (review) return t("courses.reviewed");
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

/** `hasButtons` unless they are in the bar at the foot of the screen. */
export function StepSql({ handle, hasButtons }: { handle: StepHandle; hasButtons: boolean }) {
  const { t } = useText();
  const word = useProblemText();
  const { sql, sqlError } = handle;
  const table = handle.shown?.scene?.table;
  const marks = useMemo(() => errorMarks(sql, sqlError, word), [sql, sqlError, word]);
  return (
    <section aria-label={t("lessons.thenRun")} className={styles.task}>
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
          {hasButtons && handle.isTouched && (
            <Button icon={Undo2} onPress={handle.reset}>
              {t("lessons.resetStep")}
            </Button>
          )}
          {hasButtons && !handle.isThrough && (
            <Button variant="primary" icon={Play} isDisabled={!handle.canRun} onPress={handle.run}>
              {t("lessons.run")}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
