// biome-ignore-all lint/suspicious/noArrayIndexKey: a column is known by its place; ids may be absent
import { pathLabel } from "@bergscope/core/pure";
import { useState } from "react";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { FieldChip } from "../ui/field-chip.tsx";
import { fieldProps } from "../ui/field-colour.ts";
import {
  middleOf,
  ROW_HEIGHT,
  ROW_PITCH,
  type WiredColumn,
  type Wires,
  wirePath,
  withoutMatches,
} from "./wires.ts";
import styles from "./wiring.module.css";

const FOLD_ABOVE = 16;
const ARROW = 5;

interface ColumnBoxProps {
  column: WiredColumn;
  /** What becomes of it, for those who cannot see the wires. */
  note?: string;
  state?: "unread" | "wrong";
}

function ColumnBox({ column: { id, path, type }, note, state }: ColumnBoxProps) {
  return (
    <li
      data-state={state}
      title={`${pathLabel(path)}: ${type}`}
      className={styles.column}
      style={{ height: ROW_HEIGHT, paddingLeft: 4 + Math.min(path.length - 1, 3) * 6 }}
    >
      {id !== null && id < 100_000 && <FieldChip id={id} />}
      <code>{path.at(-1)}</code>
      {note && <span className="visually-hidden">{note}</span>}
    </li>
  );
}

/** A file's columns on the left, a table's on the right, and a wire for each that is read. */
export function Wiring({ wires, gap = 56 }: { wires: Wires; gap?: number }) {
  const { t } = useText();
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !isUnfolded && wires.targets.length > FOLD_ABOVE;
  const { sources, targets, matches } = isFolded ? withoutMatches(wires) : { ...wires, matches: 0 };
  const read = new Set(targets.map(({ from }) => from));
  const list = { gap: ROW_PITCH - ROW_HEIGHT };
  return (
    <div className={styles.wiring} style={{ gridTemplateColumns: `1fr ${gap}px 1fr` }}>
      <p>{t("wiring.sources")}</p>
      <p className={styles.last}>{t("wiring.targets")}</p>
      <ul aria-label={t("wiring.sources")} style={list}>
        {sources.map((column, index) => (
          <ColumnBox
            key={index}
            column={column}
            {...(!read.has(index) && { state: "unread", note: t("wiring.unread") })}
          />
        ))}
      </ul>
      <svg aria-hidden="true" width={gap} height={targets.length * ROW_PITCH}>
        {targets.map(({ id, from, filler, isWrong }, index) =>
          from === undefined ? (
            <g key={index} data-filler={filler} transform={`translate(${gap} ${middleOf(index)})`}>
              <path d="M0 0h-5" />
              <text x={-7} dy="0.35em">
                {t(`wiring.${filler ?? "absent"}`)}
              </text>
            </g>
          ) : (
            <g key={index} data-wrong={isWrong} className={styles.wire} {...fieldProps(id ?? 0)}>
              <path d={wirePath(from, index, gap - ARROW)} />
              <path d={`M${gap} ${middleOf(index)}l-6 -3v6z`} />
            </g>
          ),
        )}
      </svg>
      <ul aria-label={t("wiring.targets")} style={list}>
        {targets.map((column, index) => {
          const source = sources[column.from ?? -1];
          const note = source
            ? t("wiring.readFrom", { name: pathLabel(source.path) })
            : t(`wiring.${column.filler ?? "absent"}`);
          const state = column.isWrong ? "wrong" : undefined;
          return <ColumnBox key={index} column={column} note={note} state={state} />;
        })}
      </ul>
      {matches > 0 && (
        <Button variant="link" className={styles.matches} onPress={() => setUnfolded(true)}>
          {t("wiring.matches", { count: matches })}
        </Button>
      )}
    </div>
  );
}
