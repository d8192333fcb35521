import styles from "./timeline/lane.module.css";
import type { EventLabel } from "./wording.ts";

export function EventWords({ label }: { label: EventLabel }) {
  if ("phrase" in label) return label.phrase;
  return "name" in label ? (
    <code>
      <span className={styles.named}>{label.name}</span> {label.type}
    </code>
  ) : (
    <code>
      {label.from} → <strong className={styles.named}>{label.to}</strong>
    </code>
  );
}
