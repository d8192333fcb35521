import type { RowDiffRead } from "../../../api/row-diff.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/states.tsx";
import styles from "./compare.module.css";

/** How far the reads have come, with Cancel, or else that they were cancelled. */
export function Progress({ reads }: { reads: RowDiffRead[] }) {
  const { t, format } = useText();
  const running = reads.find(({ isRunning }) => isRunning);
  const all = (act: "cancel" | "resume") => () => {
    for (const read of reads) read[act]();
  };
  if (!running)
    return (
      reads.some(({ isStopped }) => isStopped) && (
        <Notice
          tone="warn"
          banner
          action={<Button onPress={all("resume")}>{t("rowDiff.progress.resume")}</Button>}
        >
          {t("rowDiff.progress.stopped")}
        </Notice>
      )
    );
  const { pass = 1, rows = 0, total = 0 } = running.diff?.progress ?? {};
  const words = running.diff
    ? t(pass > 1 ? "rowDiff.progress.again" : "rowDiff.progress.rows", {
        read: format.count(rows),
        count: total,
        pass,
      })
    : t("rowDiff.progress.starting");
  return (
    <div className={styles.progress}>
      <progress aria-label={words} max={total || 1} value={running.diff && rows} />
      <span>{words}</span>
      <Button variant="link" onPress={all("cancel")}>
        {t("common.cancel")}
      </Button>
    </div>
  );
}
