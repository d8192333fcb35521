import { Check } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { isOpened, type PlacedFile, type Search, skipOf } from "../engine/layout.ts";
import styles from "./figures.module.css";

/** What a query did with a file, and why or to what end. */
export function FileFate({ search, file }: { search: Search; file: PlacedFile }) {
  const { t } = useText();
  if (isOpened(search, file)) {
    const count = search.counted.files.find(({ path }) => path === file.path)?.count;
    return (
      <span className={styles.fate}>
        <Badge tone="accent" icon={Check}>
          {t("filter.verdicts.opened")}
        </Badge>{" "}
        {count !== undefined && (count ? t("courses.matches", { count }) : t("courses.noMatch"))}
      </span>
    );
  }
  const skip = skipOf(search, file);
  const by = skip?.level === "manifest" ? "manifest" : skip?.reason.by;
  const isWorded = by === "manifest" || by === "partition" || by === "statistics";
  return (
    <span className={styles.fate}>
      <Badge>{t("filter.verdicts.skipped")}</Badge> {isWorded && t(`courses.skipped.${by}`)}
    </span>
  );
}
