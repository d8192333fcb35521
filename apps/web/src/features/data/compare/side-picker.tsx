import type { SnapshotInfo, TableDetail } from "@bergscope/core/shapes";
import { GitBranch, Tag } from "lucide-react";
import { useMemo } from "react";
import { useText } from "../../../i18n/text.ts";
import { snapshotNumber } from "../../../lib/snapshot-number.ts";
import { NOTHING } from "../../../table/commit-diff.ts";
import { useSnapshotOptions } from "../../../table/snapshot-picker.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./compare.module.css";
import { pinnedSide } from "./sides.ts";

interface SidePickerProps {
  letter: "A" | "B";
  table: TableDetail;
  snapshots: readonly SnapshotInfo[];
  value: string;
  onChange: (side: string) => void;
}

export function SidePicker({ letter, table, snapshots, value, onChange }: SidePickerProps) {
  const { t, format } = useText();
  const ofSnapshots = useSnapshotOptions(table, snapshots);
  const options = useMemo(
    () => [
      ...table.refs.map(({ name, type }) => ({
        id: name,
        text: name,
        label: (
          <>
            {type === "tag" ? <Tag /> : <GitBranch />}
            <code>{name}</code> <Caption>{t(`data.${type}`)}</Caption>
          </>
        ),
      })),
      ...ofSnapshots,
      { id: NOTHING, text: t("rowDiff.nothing") },
    ],
    [table.refs, ofSnapshots, t],
  );
  const pinned = pinnedSide(table, value);
  const chosen = snapshots.find(({ id }) => id === pinned);
  const number = chosen && t("common.snapshot", { number: snapshotNumber(chosen) });
  const [name, caption] =
    chosen?.id === value ? [number, format.time(chosen.timestampMs)] : [value, number];
  return (
    <SearchSelect
      label={t(`rowDiff.side${letter}`)}
      placeholder={t("rowDiff.findSide")}
      width={630}
      options={options}
      value={value}
      onChange={onChange}
    >
      <span aria-hidden className={styles.letter}>
        {letter}
      </span>
      <span className={styles.side}>{value === NOTHING ? t("rowDiff.nothing") : name}</span>{" "}
      {caption && <Caption>{caption}</Caption>}
    </SearchSelect>
  );
}
