import type { ReactNode } from "react";
import type { Progress } from "../api/columns.ts";
import { type Purpose, useLongRead } from "../api/long-reads.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { useTable } from "./current-table.ts";
import styles from "./read-progress.module.css";

interface CountingProps {
  progress: Progress | undefined;
  counts?: "manifests" | "lists";
  onCancel: () => void;
}

/** "412 of 10,000 manifests" and Cancel. */
export function Counting({ progress, counts = "manifests", onCancel }: CountingProps) {
  const { t, format } = useText();
  const { read = 0, total = 0 } = progress ?? {};
  const isCounted = read < total;
  const words = isCounted
    ? t(`tables.reading.${counts}`, { read: format.count(read), count: total })
    : t("tables.reading.files");
  return (
    <div className={styles.progress}>
      <span>{words}</span>
      <Button variant="link" onPress={onCancel}>
        {t("common.cancel")}
      </Button>
      <progress aria-label={words} max={total || 1} value={isCounted ? read : undefined} />
    </div>
  );
}

/** The count of a slow read while one runs, and else its children. */
export function ReadProgress({ purpose, children }: { purpose: Purpose; children?: ReactNode }) {
  const running = useLongRead(useTable(), purpose);
  return running ? <Counting progress={running.progress} onCancel={running.cancel} /> : children;
}
