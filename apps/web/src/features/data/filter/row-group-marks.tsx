import type { RowCount } from "@bergscope/core/shapes";
import { useText } from "../../../i18n/text.ts";
import styles from "./reasons.module.css";

const MOST_MARKS = 24;

interface RowGroupMarksProps {
  file: RowCount["files"][number];
  /** Whether it was read to its end. */
  isDone: boolean;
}

/** A file's row groups, with those that were read filled in, and what came of them. */
export function RowGroupMarks({ file: { rowGroups, count }, isDone }: RowGroupMarksProps) {
  const { t, format, language } = useText();
  const read = rowGroups.filter(({ rowsKept }) => rowsKept > 0).length;
  const means = new Set(
    rowGroups.flatMap(({ reason }) => (reason ? t(`filter.means.${reason.by}`) : [])),
  );
  // In a large file, one mark stands for several.
  const size = Math.ceil(rowGroups.length / MOST_MARKS);
  const starts = [...rowGroups.keys()].filter((index) => index % size === 0);
  return (
    <div className={styles.groups}>
      <span aria-hidden className={styles.marks}>
        {starts.map((start) => (
          <span
            key={start}
            data-read={
              rowGroups.slice(start, start + size).some(({ rowsKept }) => rowsKept > 0) || undefined
            }
          />
        ))}
      </span>
      <span>
        {t("filter.of", { part: format.count(read), total: format.count(rowGroups.length) })}
      </span>{" "}
      <span>
        {!isDone
          ? t("filter.unfinished")
          : !read && means.size
            ? t("filter.notes.by", { means: new Intl.ListFormat(language).format(means) })
            : t("filter.matches", { count })}
      </span>
    </div>
  );
}
