import { useEffect, useEffectEvent, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { isFocusAdrift } from "../../../lib/keep-focus.ts";
import { useIsNarrow, useIsPhone } from "../../../lib/screen.ts";
import { meansSnapshot, SnapshotOffer } from "../../../sql-editor/snapshot-offer.tsx";
import { SqlProblem } from "../../../sql-editor/sql-problem.tsx";
import { Button } from "../../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { Account, Explanation } from "./explanation.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

/** What came of a run: its error, and what it did or why. */
export function StepResult({ handle }: { handle: StepHandle }) {
  const { t } = useText();
  const { sql, sqlError, isOwnRun, isJustRun } = handle;
  const [isPhone, isNarrow] = [useIsPhone(), useIsNarrow()];
  const box = useRef<HTMLDivElement>(null);
  const reveal = useEffectEvent(() => {
    if (isJustRun && isFocusAdrift()) box.current?.focus({ preventScroll: true });
    // A step that is opened again starts at its top, unless all of it is in view.
    if (isNarrow && !isJustRun) return;
    box.current?.scrollIntoView({ block: isPhone && !sqlError ? "start" : "nearest" });
  });
  const arrival = handle.outcome ?? handle.shown?.error;
  useEffect(() => {
    if (arrival) reveal();
  }, [arrival]);

  // Under SQL that was edited since, it would pass for that SQL's outcome.
  const outcome = handle.isOutdated ? undefined : handle.outcome;
  const problem = outcome?.problem;
  const restore = <Button onPress={handle.restore}>{t("lessons.restore")}</Button>;
  return (
    <div ref={box} tabIndex={-1} className={styles.result}>
      {sqlError && <SqlProblem error={sqlError} sql={sql} onFix={handle.edit} />}
      {problem && meansSnapshot(problem) ? (
        <SnapshotOffer problem={problem} sql={sql} onFix={handle.runFixed} />
      ) : (
        <ErrorNotice error={problem} />
      )}
      {handle.isChanged && (
        <Notice tone="warn" action={restore}>
          {t("lessons.changed")}
        </Notice>
      )}
      {outcome && (isOwnRun ? <Explanation handle={handle} /> : <Account outcome={outcome} />)}
    </div>
  );
}
