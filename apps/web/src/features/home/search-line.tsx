import { pathLabel, shownParts } from "@bergscope/core/pure";
import type { ColumnMatch } from "@bergscope/core/shapes";
import { PanelsTopLeft } from "lucide-react";
import { type Text, useText } from "../../i18n/text.ts";
import { FieldChip } from "../../ui/field-chip.tsx";
import styles from "./search-box.module.css";
import type { Line } from "./search-lines.ts";
import { Marked, TableName } from "./table-name.tsx";

function noteOf(column: ColumnMatch, wanted: string, text: Text) {
  const { state, formerPath, doc, type, untilMs } = column;
  const date = untilMs === null ? undefined : text.format.day(untilMs);
  const name = formerPath && (
    <code>
      <Marked text={pathLabel(formerPath)} wanted={wanted} />
    </code>
  );
  const was = name && text.rich("home.search.was", { name });
  const said = doc && <Marked text={doc} wanted={wanted} />;
  if (state === "current") return said || <code className={styles.quiet}>{type}</code>;
  if (state === "former") return date ? text.rich("home.search.wasUntil", { name, date }) : was;
  return (
    <>
      {date ? text.t("home.search.droppedOn", { date }) : text.t("common.differences.dropped")}
      {(was || said) && " · "}
      {was || said}
    </>
  );
}

interface Props {
  line: Line;
  wanted: string;
  isUnfolded: boolean;
}

export function SearchLine({ line, wanted, isUnfolded }: Props) {
  const text = useText();
  const { t, format } = text;
  switch (line.kind) {
    case "heading":
      return `${t(`home.search.groups.${line.group}`)} ${format.count(line.count)}`;
    case "more":
      return (
        <span className={styles.more}>
          {t(isUnfolded ? "home.search.narrow" : "home.search.more", { count: line.count })}
        </span>
      );
    case "table": {
      const { records = null, deleteFiles } = line.table.summary?.totals ?? {};
      return (
        <>
          <PanelsTopLeft size={13} />
          <span className={styles.wide}>
            <TableName parts={shownParts(line.table)} wanted={wanted} />
          </span>
          <small>{records !== null && !deleteFiles && t("common.rows", { count: records })}</small>
        </>
      );
    }
    case "column": {
      const { column } = line;
      return (
        <>
          <FieldChip id={column.fieldId} />
          <code data-state={column.state} className={styles.quiet}>
            <Marked text={pathLabel(column.path)} wanted={wanted} />
          </code>
          <TableName parts={column.table} />
          <small>{noteOf(column, wanted, text)}</small>
        </>
      );
    }
  }
}
