import type { ReactNode } from "react";
import { type Purpose, useLongRead } from "../api/long-reads.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { useTable } from "./current-table.ts";
import styles from "./read-progress.module.css";

/** "412 of 10,000 manifests" and Cancel while a slow read runs, and else its children. */
export function ReadProgress({ purpose, children }: { purpose: Purpose; children?: ReactNode }) {
  const { t, format } = useText();
  const running = useLongRead(useTable(), purpose);
  if (!running) return children;
  const { read = 0, total = 0 } = running.progress ?? {};
  const isCounted = read < total;
  const words = isCounted
    ? t("tables.reading.manifests", { read: format.count(read), count: total })
    : t("tables.reading.files");
  return (
    <div className={styles.progress}>
      <span>{words}</span>
      <Button variant="link" onPress={running.cancel}>
        {t("common.cancel")}
      </Button>
      <progress aria-label={words} max={total || 1} value={isCounted ? read : undefined} />
    </div>
  );
}
