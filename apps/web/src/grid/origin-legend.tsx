import type { Rows } from "@bergscope/core/shapes";
import { useText } from "../i18n/text.ts";
import type { OriginKind } from "./cells.ts";
import styles from "./origins.module.css";

const SAMPLES: Record<OriginKind, string> = {
  stored: "42",
  absent: "NULL",
  default: "abc",
  widened: "42",
  partition: "abc",
  mapped: "abc",
};
const COMMON: OriginKind[] = ["stored", "absent", "default", "widened"];
const RARE: OriginKind[] = ["partition", "mapped"];

/** The rare origins are listed only if `rows` has them. */
export function OriginLegend({ rows }: { rows?: Rows | null }) {
  const { t } = useText();
  const occurs = (kind: OriginKind) =>
    rows?.files.some(({ origins }) => Object.values(origins).some((each) => each.kind === kind));
  return (
    <ul className={styles.legend}>
      {[...COMMON, ...RARE.filter(occurs)].map((kind) => (
        <li key={kind}>
          <code aria-hidden className={styles.origin} data-origin={kind}>
            {SAMPLES[kind]}
          </code>
          {t(`grid.legend.${kind}`)}
        </li>
      ))}
    </ul>
  );
}
