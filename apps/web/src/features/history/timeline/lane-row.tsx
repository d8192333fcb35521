import { ChevronDown, ChevronRight, TriangleAlert } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { fieldProps } from "../../../ui/field-colour.ts";
import type { Lane } from "../lanes.ts";
import type { Selection } from "../use-selection.ts";
import { remainsOf, type Stored, storedText } from "../wording.ts";
import styles from "./lane.module.css";
import { LaneTrack } from "./lane-track.tsx";
import { INDENT } from "./layout.ts";
import frameStyles from "./timeline.module.css";
import type { Frame } from "./use-timeline-window.ts";

interface StoredProps {
  stored: Stored | undefined;
  dataFiles: number | undefined;
}

function StoredIn({ stored, dataFiles, isFlagged }: StoredProps & { isFlagged: boolean }) {
  const text = useText();
  const { t } = text;
  const count = <code className={styles.count}>{storedText(text, stored)}</code>;
  if (!stored || !dataFiles) return count;
  const { files, filesUnknown } = stored;
  const share = (part: number) => ({
    width: `${(100 * part) / dataFiles}%`,
    minWidth: part && 3,
  });
  const title = [
    t("history.stored.holding", { count: files }),
    filesUnknown > 0 && t("history.stored.unknown", { count: filesUnknown }),
    stored.isPartial && t("history.stored.partial"),
  ];
  return (
    <span
      className={styles.stored}
      title={title.filter(Boolean).join("\n")}
      data-flagged={isFlagged}
    >
      <span className={styles.bar}>
        <span style={share(files)} />
        <span style={share(filesUnknown)} className={styles.unknown} />
      </span>
      {isFlagged && <TriangleAlert size={11} aria-label={t("history.stored.flag")} />}
      {count}
    </span>
  );
}

interface LaneRowProps extends StoredProps {
  lane: Lane;
  top: number;
  frame: Frame;
  selection: Selection;
  onFold: (id: number, isFolded: boolean) => void;
}

export function LaneRow(props: LaneRowProps) {
  const { lane, top, frame, selection, stored, dataFiles, onFold } = props;
  const { t } = useText();
  const { field, guides, isFolded, hasLaneBelow } = lane;
  const name = field.path.at(-1) ?? "";
  const isSelected = selection.field === field;
  const remains = field.dropped ? remainsOf(stored) : undefined;
  const { style, ...lit } = fieldProps(field.id);
  const indent = (level: number) => ({ left: 20 + level * INDENT });
  return (
    <li
      {...lit}
      data-selected={isSelected || undefined}
      className={cx(frameStyles.row, styles.lane)}
      style={{ ...style, top }}
    >
      <div className={cx(frameStyles.left, styles.cell)}>
        {guides.map((goesOn, level) => (
          <span
            key={level}
            className={cx(goesOn && styles.through, level === guides.length - 1 && styles.elbow)}
            style={indent(level)}
          />
        ))}
        {hasLaneBelow && <span className={styles.stem} style={indent(guides.length)} />}
        {isFolded !== undefined && (
          <button
            type="button"
            aria-expanded={!isFolded}
            aria-label={t("history.fieldsOf", { name })}
            className={styles.fold}
            onClick={() => onFold(field.id, !isFolded)}
          >
            {isFolded ? <ChevronRight size={12} /> : <ChevronDown size={12} />}
          </button>
        )}
        <button
          type="button"
          aria-pressed={isSelected}
          title={`${field.path.join(".")} ${field.type}`}
          className={styles.label}
          style={{ paddingLeft: indent(guides.length).left }}
          onClick={() => selection.chooseField(isSelected ? undefined : field.id)}
        >
          <FieldChip id={field.id} />{" "}
          <code className={styles.name}>{field.dropped ? <s>{name}</s> : name}</code>{" "}
          <code className={styles.type}>{field.type}</code>
        </button>
      </div>
      <div className={frameStyles.track}>
        <LaneTrack field={field} frame={frame} remains={remains} />
      </div>
      <div className={cx(frameStyles.right, styles.cell, styles.last)}>
        <StoredIn stored={stored} dataFiles={dataFiles} isFlagged={remains !== undefined} />
      </div>
    </li>
  );
}
