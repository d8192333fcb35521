import { useText } from "../i18n/text.ts";
import { fieldProps } from "../ui/field-colour.ts";
import { middleOf, pointOnWire, type TargetColumn, wirePath } from "./wires.ts";
import styles from "./wiring.module.css";

const ARROW = 5;

export function stateOf({ isWrong, lacksDefault }: TargetColumn) {
  if (isWrong) return "wrong";
  return lacksDefault ? "default" : undefined;
}

const SIGNS = { wrong: "× ", default: "! " };

/** What arrives at one of the table's columns: a wire, or the word for what fills it. */
export function Wire({ target, row, gap }: { target: TargetColumn; row: number; gap: number }) {
  const { t } = useText();
  const { id, from, filler } = target;
  const state = stateOf(target);
  if (from === undefined) {
    return (
      <g data-filler={filler} data-state={state} transform={`translate(${gap} ${middleOf(row)})`}>
        <path d="M0 0h-5" />
        <text x={-7} dy="0.35em">
          {state && SIGNS[state]}
          {t(`wiring.${filler ?? "absent"}`)}
        </text>
      </g>
    );
  }
  // Near the end of a slanting wire, where others do not cross it.
  const cross = pointOnWire(from, row, gap - ARROW, from === row ? 0.5 : 0.8);
  return (
    <g data-state={state} className={styles.wire} {...fieldProps(id ?? 0)}>
      <path d={wirePath(from, row, gap - ARROW)} />
      <path d={`M${gap} ${middleOf(row)}l-6 -3v6z`} />
      {state === "wrong" && (
        <g transform={`translate(${cross})`} className={styles.cross}>
          <circle r={7} />
          <path d="M-2.5 -2.5l5 5m0 -5l-5 5" />
        </g>
      )}
    </g>
  );
}
