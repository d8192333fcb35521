import type { Rows, SourceFile } from "@bergscope/core/shapes";
import { useMemo } from "react";
import { useText } from "../i18n/text.ts";
import { shortDataName } from "../lib/file-names.ts";
import { FILE_WIDTH, HEADER_HEIGHT, ROW_HEIGHT } from "./columns.ts";
import styles from "./rows-grid.module.css";

/** Stretches of rows from one file; `end` is one past the last. */
function runsOf({ rows, files }: Rows) {
  const runs: { file: SourceFile | undefined; start: number; end: number }[] = [];
  rows.forEach((row, index) => {
    const last = runs.at(-1);
    if (last && last.file === files[row.file]) last.end++;
    else runs.push({ file: files[row.file], start: index, end: index + 1 });
  });
  return runs;
}

function FileLabel({
  file,
  oneLine,
  isNarrow,
}: {
  file: SourceFile;
  oneLine: boolean;
  isNarrow: boolean;
}) {
  const { t } = useText();
  const { schemaId: id, commitSchemaId, pending, path } = file;
  const [short, long] = isNarrow ? [8, 15] : [11, 20];
  const name = shortDataName(path, oneLine ? short : long);
  // A newer file that lacks a column looks just like an older one.
  const claim = (commitSchemaId ?? id) === id ? "grid.fromSchema" : "grid.fitsSchema";
  const written =
    id === null
      ? !oneLine && t("grid.fromUnknown")
      : t(oneLine ? "grid.fromSchemaShort" : claim, { id });
  return (
    <div
      className={styles.fileLabel}
      data-one-line={oneLine || undefined}
      style={{ top: HEADER_HEIGHT }}
    >
      {pending ? <strong>{t("grid.pending")}</strong> : <code>{name}</code>}
      <span>{pending ? !oneLine && t("grid.notCommitted") : written}</span>
    </div>
  );
}

interface FileColumnProps {
  rows: Rows;
  width: number;
  first: number;
  last: number;
}

/** The sticky left column, for the rows from `first` to `last`. Screen readers get row headers instead. */
export function FileColumn({ rows, width, first, last }: FileColumnProps) {
  const runs = useMemo(() => runsOf(rows), [rows]);
  return (
    <div
      aria-hidden
      className={styles.files}
      style={{ width, height: rows.rows.length * ROW_HEIGHT }}
    >
      {runs
        .filter(({ start, end }) => end > first && start <= last)
        .map(({ file, start, end }) => (
          <div
            key={start}
            title={file?.path}
            className={styles.file}
            data-pending={file?.pending || undefined}
            style={{ top: start * ROW_HEIGHT, height: (end - start) * ROW_HEIGHT }}
          >
            {file && (
              <FileLabel file={file} oneLine={end - start === 1} isNarrow={width < FILE_WIDTH} />
            )}
          </div>
        ))}
    </div>
  );
}
