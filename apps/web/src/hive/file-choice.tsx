import type { HiveFile, Rows, SourceFile } from "@bergscope/core/shapes";
import { type Text, useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { FieldChip } from "../ui/field-chip.tsx";
import { FileName } from "../ui/file-name.tsx";
import { Popover, PopoverTrigger } from "../ui/popover.tsx";
import { Select } from "../ui/select.tsx";
import { Caption } from "../ui/toolbar.tsx";
import { usePages } from "../ui/use-pages.tsx";
import { type HiveMode, isAmiss } from "./comparison.ts";
import styles from "./hive.module.css";
import { sinceWritten } from "./since.ts";

const NAMED = 2;

export const sourceOf = (rows: Rows, file: HiveFile) =>
  rows.files.find(({ path }) => path === file.path);

function eraOf(source: SourceFile | undefined, { t }: Text): string {
  if (source?.pending) return t("grid.notCommitted");
  const id = source?.schemaId ?? null;
  return id === null ? t("grid.fromUnknown") : t("grid.fromSchemaShort", { id });
}

interface FilePickerProps {
  rows: Rows;
  files: readonly HiveFile[];
  file: HiveFile;
  onChange: (path: string) => void;
}

export function FilePicker({ rows, files, file, onChange }: FilePickerProps) {
  const text = useText();
  const { t } = text;
  const options = files.map((each) => {
    const count = (mode: HiveMode) => each[mode].wires.filter(isAmiss).length;
    const [byName, byPosition] = [count("byName"), count("byPosition")];
    return {
      id: each.path,
      text: each.path,
      group: eraOf(sourceOf(rows, each), text),
      label: <FileName path={each.path} length={32} />,
      description:
        byName || byPosition
          ? t("hive.file.misread", { byName, byPosition })
          : t("hive.file.readRight"),
    };
  });
  return (
    <>
      <Caption>{t("hive.file.label")}</Caption>
      <Select label={t("hive.file.label")} options={options} value={file.path} onChange={onChange}>
        <FileName path={file.path} length={21} />{" "}
        <Caption>{eraOf(sourceOf(rows, file), text)}</Caption>
      </Select>
    </>
  );
}

export function Since({ rows, file }: { rows: Rows; file: HiveFile }) {
  const { t, rich } = useText();
  const { changes, isReordered, isOfItsCommit } = sinceWritten(
    rows.schema,
    file,
    sourceOf(rows, file),
  );
  const items = changes.map(({ kind, id, name }) => (
    <li key={`${kind} ${id}`}>
      <FieldChip id={id} /> <span>{rich(`hive.since.${kind}`, { name })}</span>
    </li>
  ));
  if (isReordered) items.push(<li key="order">{t("hive.since.reordered")}</li>);
  const { start, end, pager } = usePages(items.length);
  if (!items.length) return <Caption>{t("hive.since.nothing")}</Caption>;
  const title = t(isOfItsCommit ? "hive.since.title" : "hive.since.compared");
  return (
    <div className={styles.since}>
      {title}
      <ul aria-label={title}>{items.slice(0, NAMED)}</ul>
      {items.length > NAMED && (
        <PopoverTrigger>
          <Button variant="link">{t("hive.more", { count: items.length - NAMED })}</Button>
          <Popover label={title} placement="bottom end">
            {pager}
            <ul className={styles.changes}>{items.slice(start, end)}</ul>
          </Popover>
        </PopoverTrigger>
      )}
    </div>
  );
}
