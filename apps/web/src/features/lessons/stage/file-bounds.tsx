import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { File, Files } from "lucide-react";
import type { CSSProperties } from "react";
import { useText } from "../../../i18n/text.ts";
import { shortDataName } from "../../../lib/file-names.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { fieldProps } from "../../../ui/field-colour.ts";
import { soughtRange } from "../engine/condition.ts";
import { isOpened, type Layout, type PlacedFile, rangeText, skipOf } from "../engine/layout.ts";
import styles from "./file-bounds.module.css";
import { FileFate } from "./file-fate.tsx";

const SPARE = 0.04;

/** Places a range of numbers on an axis that holds all of `values`. */
function axisOf(values: number[]) {
  const finite = values.filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  const share = (value: number) =>
    Math.min(Math.max(SPARE + ((1 - 2 * SPARE) * (value - low)) / (high - low || 1), 0), 1);
  return (from: number, to: number): CSSProperties => ({
    left: `${100 * share(from)}%`,
    right: `${100 - 100 * share(to)}%`,
  });
}

interface FileBoundsProps {
  layout: Layout;
  schema: Schema;
  fieldId: number | undefined;
}

/** Each manifest's files, with their partitions, and one column's bounds on a shared axis. */
export function FileBounds({ layout: { files, search }, schema, fieldId }: FileBoundsProps) {
  const { t } = useText();
  const located = fieldsById(schema).get(fieldId ?? 0);
  const column = pathLabel(located?.path ?? []);
  function boundsOf({ columns }: PlacedFile) {
    const bounds = (located && columns.find(({ id }) => id === fieldId)) ?? {
      lower: null,
      upper: null,
    };
    return {
      text: rangeText(bounds),
      from: Number(bounds.lower?.value),
      to: Number(bounds.upper?.value),
    };
  }
  const sought = search && soughtRange(search.where, column);
  const place = axisOf([
    ...files.map(boundsOf).flatMap(({ from, to }) => [from, to]),
    sought?.value ?? Number.NaN,
  ]);
  const manifests = [...new Set(files.map(({ manifest }) => manifest))];

  function row(file: PlacedFile) {
    const { text, from, to } = boundsOf(file);
    const state = search && (isOpened(search, file) ? "opened" : "skipped");
    return (
      <li key={file.path} data-state={state} className={styles.row}>
        <code className={styles.partition}>
          <File size={13} />
          {file.partition || shortDataName(file.path, 11)}
        </code>
        <code className={styles.bounds}>{text}</code>
        <span aria-hidden className={styles.axis}>
          {sought && <i data-sought style={place(sought.from, sought.to)} />}
          {Number.isFinite(from + to) && <b style={place(from, to)} />}
        </span>
        {search && <FileFate {...{ search, file }} />}
      </li>
    );
  }

  return (
    <section
      aria-label={t("lessons.files")}
      data-searched={Boolean(search)}
      className={styles.files}
    >
      <header className={styles.row}>
        <span>{t("courses.partition")}</span>
        <span className={styles.column}>
          {located && (
            <>
              <FieldChip id={located.field.id} /> <code>{column}</code> {t("courses.bounds")}
            </>
          )}
        </span>
        {sought && <code className={styles.sought}>{search.where}</code>}
      </header>
      {manifests.map((path, index) => {
        const own = files.filter(({ manifest }) => manifest === path);
        const isSkipped = search && own.some((file) => skipOf(search, file)?.level === "manifest");
        return (
          <div key={path} style={fieldProps(fieldId ?? 1).style}>
            <p className={styles.manifest}>
              <Files size={13} />
              {t("courses.manifest", { number: index + 1 })}
              <code>{own[0]?.manifestRange}</code>
              {search && (
                <em data-read={!isSkipped}>
                  {t(`filter.verdicts.${isSkipped ? "skipped" : "read"}`)}
                </em>
              )}
            </p>
            <ul>{own.map(row)}</ul>
          </div>
        );
      })}
    </section>
  );
}
