import type { Mark } from "../../../sql-editor/marks.ts";
import { highlight } from "../../../ui/highlight.ts";
import styles from "./condition-input.module.css";

/** One line of SQL in colour, with the stretch at fault underlined. */
export function ConditionText({ text, fault }: { text: string; fault?: Mark }) {
  let end = 0;
  return highlight(text, "sql")
    .flat()
    .flatMap(({ text: piece, kind }) => {
      const start = end;
      end += piece.length;
      const inside = (fault ? [fault.start, fault.end] : []).filter((at) => at > start && at < end);
      const cuts = [...new Set([start, ...inside])];
      return cuts.map((from, index) => (
        <span
          key={from}
          className={styles[kind]}
          data-fault={(fault && from >= fault.start && from < fault.end) || undefined}
        >
          {text.slice(from, cuts[index + 1] ?? end)}
        </span>
      ));
    });
}
