import type { SnapshotInfo, TableDetail } from "@bergscope/core/shapes";
import { useMemo } from "react";
import { operationWord } from "../i18n/operation.ts";
import { useText } from "../i18n/text.ts";
import { snapshotNumber } from "../lib/snapshot-number.ts";
import { Badge } from "../ui/badge.tsx";
import { OperationGlyph } from "../ui/glyphs.tsx";
import { SearchSelect } from "../ui/search-select.tsx";
import { Caption } from "../ui/toolbar.tsx";
import styles from "./snapshot-picker.module.css";

function SnapshotOption({ snapshot, isCurrent }: { snapshot: SnapshotInfo; isCurrent: boolean }) {
  const { t, format } = useText();
  return (
    <span className={styles.option}>
      <OperationGlyph operation={snapshot.operation} />
      <span className={styles.sequence}>{snapshot.sequenceNumber || "–"}</span>
      <span className={styles.operation}>{operationWord({ t }, snapshot.operation)}</span>
      <span className={styles.time}>{format.instant(snapshot.timestampMs)}</span>
      <code className={styles.id}>{snapshot.id}</code>
      {isCurrent && <Badge tone="accent">{t("data.current")}</Badge>}
      {!snapshot.onMain && <Badge>{t("data.offMain")}</Badge>}
    </span>
  );
}

export function useSnapshotOptions(
  { currentSnapshotId }: TableDetail,
  snapshots: readonly SnapshotInfo[],
) {
  const { t, format } = useText();
  return useMemo(
    () =>
      snapshots.toReversed().map((snapshot) => ({
        id: snapshot.id,
        text: [
          t("common.snapshot", { number: snapshot.sequenceNumber }),
          operationWord({ t }, snapshot.operation),
          format.instant(snapshot.timestampMs),
          snapshot.id,
        ].join(" "),
        label: <SnapshotOption snapshot={snapshot} isCurrent={snapshot.id === currentSnapshotId} />,
      })),
    [snapshots, currentSnapshotId, t, format],
  );
}

interface SnapshotPickerProps {
  table: TableDetail;
  snapshots: readonly SnapshotInfo[];
  value: string | null | undefined;
  onChange: (id: string) => void;
}

export function SnapshotPicker({ table, snapshots, value, onChange }: SnapshotPickerProps) {
  const { t, format } = useText();
  const { currentSnapshotId } = table;
  const options = useSnapshotOptions(table, snapshots);
  const chosen = snapshots.find(({ id }) => id === value);
  return (
    <SearchSelect
      label={t("data.snapshot")}
      placeholder={t("data.findSnapshot")}
      width={630}
      options={options}
      value={value}
      onChange={onChange}
    >
      {chosen && (
        <>
          <OperationGlyph operation={chosen.operation} />
          {t("common.snapshot", { number: snapshotNumber(chosen) })}
          <Caption>
            {chosen.id === currentSnapshotId ? t("data.current") : format.time(chosen.timestampMs)}
          </Caption>
        </>
      )}
    </SearchSelect>
  );
}
