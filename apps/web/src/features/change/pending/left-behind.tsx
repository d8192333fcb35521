import type { SnapshotInfo } from "@bergscope/core/shapes";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { snapshotNumber } from "../../../lib/snapshot-number.ts";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import styles from "./pending.module.css";

const LISTED = 5;

/** The commits that a rollback takes off the main branch, newest first. */
export function LeftBehind({ snapshots }: { snapshots: readonly SnapshotInfo[] }) {
  const { t, format } = useText();
  const title = t("change.back.leftBehind", { count: snapshots.length });
  return (
    <div className={styles.behind}>
      <p>{title}</p>
      <ul aria-label={title}>
        {snapshots.slice(0, LISTED).map(({ id, sequenceNumber, operation, timestampMs, added }) => (
          <li key={id} title={id}>
            <OperationGlyph operation={operation} />
            {[
              t("common.snapshot", { number: snapshotNumber({ sequenceNumber, id }) }),
              operationWord({ t }, operation),
              format.time(timestampMs),
              added.records && `+${t("common.rows", { count: added.records })}`,
            ]
              .filter(Boolean)
              .join(" · ")}
          </li>
        ))}
      </ul>
      {snapshots.length > LISTED && (
        <p>{t("change.back.more", { count: snapshots.length - LISTED })}</p>
      )}
    </div>
  );
}
