// biome-ignore-all lint/suspicious/noArrayIndexKey: a run of text is known only by its place
import { type GridCell, valueParts } from "./cells.ts";
import styles from "./origins.module.css";

export function Value({ cell, limit }: { cell: GridCell; limit: number }) {
  const parts = valueParts(cell.value, cell.located.field.type, cell.file, limit);
  return parts.map(({ text, kind, origin }, index) =>
    kind === "value" && !origin ? (
      text
    ) : (
      <span key={index} className={styles.origin} data-part={kind} data-origin={origin}>
        {text}
      </span>
    ),
  );
}
