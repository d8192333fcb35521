import { pathLabel } from "@bergscope/core/pure";
import type { ColumnFacts, TypedCell } from "@bergscope/core/shapes";
import { type ReactNode, useState } from "react";
import { primitiveText } from "../../../grid/value-text.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { SearchInput } from "../../../ui/search-input.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "./inspector.module.css";
import { Section } from "./parts.tsx";

const MOST_ROWS = 40;
/** Characters that fit beside a name. Longer bounds get a line of their own each. */
const SHORT = 11;

const boundText = (bound: TypedCell | null) =>
  bound ? primitiveText(bound.value, bound.type) : "–";

/** How today's column differs from the file's. */
function notesOf({ t }: Text, column: ColumnFacts): string[] {
  const { path, type, status, origin, storedPath, storedType, lower } = column;
  if (status === "dropped" || status === "unknown") return [t(`files.bounds.${status}`)];
  if (origin === "absent" || origin === "default" || origin === "partition") {
    return [t(`files.bounds.${origin}`)];
  }
  const notes = [];
  if (storedPath && pathLabel(storedPath) !== pathLabel(path)) {
    notes.push(t("files.bounds.renamed", { name: pathLabel(storedPath) }));
  }
  // Without the file's own columns, the width of a bound still tells.
  const from = origin === "widened" ? storedType : origin === null && lower?.type;
  if (from && type && from !== type && from !== "binary")
    notes.push(t("files.bounds.widened", { from, to: type }));
  return notes;
}

function Row({ column, notes }: { column: ColumnFacts; notes: string[] }) {
  const { t } = useText();
  const { id, path, type, status, origin, nulls } = column;
  const [lower, upper] = [boundText(column.lower), boundText(column.upper)];
  const isLacking = (origin === "absent" || origin === "default") && !column.lower;
  const isLong = Math.max(lower.length, upper.length) > SHORT;
  const all = nulls ? [...notes, t("files.bounds.nulls", { count: nulls })] : notes;
  return (
    <li data-long={isLong} data-lacking={isLacking} data-status={status}>
      <span title={type ?? undefined}>
        {status !== "reserved" && <FieldChip id={id} />}
        <code>{pathLabel(path)}</code>
      </span>
      {!isLacking && (
        <>
          <code data-label={t("files.bounds.lower")}>{lower}</code>
          <code data-label={t("files.bounds.upper")}>{upper}</code>
        </>
      )}
      {all.length > 0 && <small>{all.join(" · ")}</small>}
    </li>
  );
}

/** Each column's least and greatest value. A wide table gets a search, and changed columns first. */
export function Bounds({ columns }: { columns: ColumnFacts[] }): ReactNode {
  const text = useText();
  const { t } = text;
  const [query, setQuery] = useState("");
  const isWide = columns.length > MOST_ROWS;
  const wanted = isWide ? query.trim().toLowerCase() : "";
  const rows = columns
    .filter(({ id, path, storedPath }) =>
      `#${id} ${pathLabel(path)} ${pathLabel(storedPath ?? [])}`.toLowerCase().includes(wanted),
    )
    .map((column) => ({ column, notes: notesOf(text, column) }));
  if (isWide) rows.sort((a, b) => Math.sign(b.notes.length) - Math.sign(a.notes.length));
  const { start, end, pager } = usePages(rows.length, MOST_ROWS);
  return (
    <Section title={t("files.bounds.title")} end={<Caption>{t("files.bounds.caption")}</Caption>}>
      {isWide && <SearchInput label={t("files.bounds.search")} value={query} onChange={setQuery} />}
      <ul className={styles.bounds}>
        <li aria-hidden>
          <span>{t("files.bounds.field")}</span>
          <span>{t("files.bounds.lower")}</span>
          <span>{t("files.bounds.upper")}</span>
        </li>
        {rows.slice(start, end).map((row) => (
          <Row key={row.column.id} {...row} />
        ))}
      </ul>
      {rows.length === 0 && <Caption>{t("common.noMatches")}</Caption>}
      {pager}
    </Section>
  );
}
