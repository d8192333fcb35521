// biome-ignore-all lint/suspicious/noArrayIndexKey: a column is known by its place; ids may be absent

import { pathLabel } from "@bergscope/core/pure";
import { useState } from "react";
import { useText } from "../i18n/text.ts";
import { useIsTouch } from "../lib/screen.ts";
import { Button } from "../ui/button.tsx";
import { FieldChip } from "../ui/field-chip.tsx";
import { fieldProps } from "../ui/field-colour.ts";
import { usePages } from "../ui/use-pages.tsx";
import { stateOf, Wire } from "./wire.tsx";
import {
  ROW_HEIGHT,
  ROW_PITCH,
  sliceWires,
  type WiredColumn,
  type Wires,
  withoutMatches,
} from "./wires.ts";
import styles from "./wiring.module.css";

const FOLD_ABOVE = 16;
const FOLDED_ROWS = 16;

interface ColumnBoxProps {
  column: WiredColumn;
  /** What becomes of it, for those who cannot see the wires. */
  note?: string;
  state?: "unread" | "wrong" | "default";
  /** The field whose wire it lies on: it lights up with that field. */
  wiredTo?: number | null;
  onTap: (column: WiredColumn) => void;
}

const titleOf = ({ path, type }: WiredColumn) => `${pathLabel(path)}: ${type}`;

function ColumnBox({ column, note, state, wiredTo, onTap }: ColumnBoxProps) {
  const { id, path, position } = column;
  const field = typeof wiredTo === "number" ? fieldProps(wiredTo) : undefined;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap stands in for hovering over the title
    <li
      {...field}
      data-state={state}
      title={titleOf(column)}
      onClick={() => onTap(column)}
      className={styles.column}
      style={{
        ...field?.style,
        height: ROW_HEIGHT,
        paddingLeft: 4 + Math.min(path.length - 1, 3) * 6,
      }}
    >
      {position && <b>{position}</b>}
      {id !== null && id < 100_000 && <FieldChip id={id} />}
      <code>{path.at(-1)}</code>
      {note && <span className="visually-hidden">{note}</span>}
    </li>
  );
}

interface WiringProps {
  wires: Wires;
  gap?: number;
  /** With more columns than this, those that match are folded away. */
  foldAbove?: number;
  /** Wires are then grey, since a field's colour stands for its id. */
  ignoresIds?: boolean;
}

/** A file's columns on the left, a table's on the right, and a wire for each that is read. */
export function Wiring({ wires, gap = 56, foldAbove = FOLD_ABOVE, ignoresIds }: WiringProps) {
  const { t } = useText();
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !isUnfolded && wires.targets.length > foldAbove;
  const { start, end, pager } = usePages(Math.max(wires.sources.length, wires.targets.length));
  const differing = isFolded ? withoutMatches(wires) : { ...wires, matches: 0 };
  const { sources, targets } = isFolded
    ? sliceWires(differing, 0, FOLDED_ROWS)
    : sliceWires(wires, start, end);
  const { matches } = differing;
  const isCut =
    sources.length < differing.sources.length || targets.length < differing.targets.length;
  const readers = new Map(
    differing.targets.map(({ from, id }) => [differing.sources[from ?? -1], id]),
  );
  const isTouch = useIsTouch();
  const [tapped, setTapped] = useState<string>();
  const tap = (column: WiredColumn) => setTapped(titleOf(column));
  const isShown = isTouch && [...sources, ...targets].some((each) => titleOf(each) === tapped);
  const list = { gap: ROW_PITCH - ROW_HEIGHT };
  return (
    <div className={styles.wiring} style={{ gridTemplateColumns: `1fr ${gap}px 1fr` }}>
      {!isFolded && pager}
      <p>{t("wiring.sources")}</p>
      <p className={styles.last}>{t("wiring.targets")}</p>
      <ul aria-label={t("wiring.sources")} style={list}>
        {sources.map((column, index) => (
          <ColumnBox
            key={index}
            column={column}
            wiredTo={readers.get(column)}
            onTap={tap}
            {...(!readers.has(column) && { state: "unread", note: t("wiring.unread") })}
          />
        ))}
      </ul>
      <svg
        aria-hidden="true"
        data-plain={ignoresIds}
        width={gap}
        height={Math.max(sources.length, targets.length) * ROW_PITCH}
      >
        {targets.map((target, index) => (
          <Wire key={index} target={target} row={index} gap={gap} />
        ))}
      </svg>
      <ul aria-label={t("wiring.targets")} style={list}>
        {targets.map((column, index) => {
          const source = sources[column.from ?? -1];
          const note = source
            ? t("wiring.readFrom", { name: pathLabel(source.path) })
            : t(`wiring.${column.filler ?? "absent"}`);
          const state = stateOf(column);
          return (
            <ColumnBox
              key={index}
              column={column}
              note={state ? t("wiring.wrong", { note }) : note}
              state={state}
              wiredTo={column.id}
              onTap={tap}
            />
          );
        })}
      </ul>
      {isShown && <code className={styles.tapped}>{tapped}</code>}
      {isFolded && (isCut || matches > 0) && (
        <Button variant="link" className={styles.matches} onPress={() => setUnfolded(true)}>
          {isCut
            ? t("wiring.all", { count: wires.targets.length })
            : t("wiring.matches", { count: matches })}
        </Button>
      )}
    </div>
  );
}
