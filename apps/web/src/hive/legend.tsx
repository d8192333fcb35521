import origins from "../grid/origins.module.css";
import { useText } from "../i18n/text.ts";
import { Caption } from "../ui/toolbar.tsx";
import styles from "./hive.module.css";
import { Mark } from "./marks.tsx";

const ORIGINS = [
  ["absent", "NULL"],
  ["default", "abc"],
] as const;

export function Legend() {
  const { t } = useText();
  return (
    <footer className={styles.legend}>
      <ul className={origins.legend}>
        {(["wrong", "default"] as const).map((mark) => (
          <li key={mark}>
            <span aria-hidden data-mark={mark} className={styles.swatch}>
              <Mark verdict={mark} />
            </span>
            {t(`hive.legend.${mark}`)}
          </li>
        ))}
        {ORIGINS.map(([kind, sample]) => (
          <li key={kind}>
            <code aria-hidden className={origins.origin} data-origin={kind}>
              {sample}
            </code>
            {t(`grid.legend.${kind}`)}
          </li>
        ))}
        <li>
          <span data-mark="unread" className={styles.swatch} />
          {t("hive.legend.unread")}
        </li>
      </ul>
      <Caption>{t("hive.legend.chips")}</Caption>
    </footer>
  );
}
