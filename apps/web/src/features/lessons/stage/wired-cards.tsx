import type { Schema, SourceFile } from "@bergscope/core/shapes";
import { File, PanelsTopLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useText } from "../../../i18n/text.ts";
import { baseName } from "../../../lib/file-names.ts";
import { Badge } from "../../../ui/badge.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { fieldProps } from "../../../ui/field-colour.ts";
import { Caption } from "../../../ui/toolbar.tsx";
import { type CardRow, cardRows, SIZES, tableRowHeight, wiresBetween } from "./cards.ts";
import styles from "./wired-cards.module.css";

interface CardProps {
  rows: CardRow[];
  rowHeight: number;
  lit: ReadonlySet<number>;
  /** Whether nothing reads a row. */
  isUnread: (row: CardRow) => boolean;
  children: ReactNode;
}

const Was = ({ text }: { text?: string }) =>
  text && (
    <>
      <del>{text}</del> →{" "}
    </>
  );

function Card({ rows, rowHeight, lit, isUnread, children }: CardProps) {
  const { t } = useText();
  return (
    <div className={styles.card}>
      <header style={{ height: SIZES.head }}>{children}</header>
      <ul>
        {rows.map((row) => (
          <li
            key={row.id}
            data-state={row.state ?? (isUnread(row) ? "unread" : undefined)}
            data-lit={lit.has(row.id)}
            style={{ height: rowHeight, paddingLeft: 10 + row.depth * 12 }}
          >
            <FieldChip id={row.id} />
            <code>
              <Was text={row.oldName} />
              <span data-new={Boolean(row.oldName)}>{row.name}</span>
            </code>
            {row.state && <em>{t(`common.differences.${row.state}`)}</em>}
            {isUnread(row) && <em>{t("wiring.unread")}</em>}
            <small>
              <Was text={row.oldType} />
              <span data-new={Boolean(row.oldType)}>{row.type}</span>
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface WiredCardsProps {
  name: string;
  schemaId: number;
  rows: CardRow[];
  files: { file: SourceFile; schema: Schema; state?: "new" | "untouched" }[];
  lit: ReadonlySet<number>;
  /** What stands under the table's card. */
  children: ReactNode;
}

/** A table's schema, wired by field id to the columns of each of its data files. */
export function WiredCards({ name, schemaId, rows, files, lit, children }: WiredCardsProps) {
  const { t } = useText();
  const stored = files.map(({ schema }) => cardRows(schema));
  const wires = wiresBetween(rows, stored);
  const hasFocus = wires.some(({ id }) => lit.has(id));
  return (
    <div className={styles.cards} style={{ gridTemplateColumns: `1.1fr ${SIZES.gap}px 1fr` }}>
      <h3>{t("lessons.schema")}</h3>
      <p>{wires.length > 0 && <Caption>{t("lessons.byId")}</Caption>}</p>
      <h3>{t("lessons.files")}</h3>
      <div>
        <Card rows={rows} rowHeight={tableRowHeight(rows)} lit={lit} isUnread={() => false}>
          <PanelsTopLeft size={13} />
          <code>{name}</code>
          <Badge tone="accent">{t("common.schema", { id: schemaId })}</Badge>
        </Card>
        {children}
      </div>
      <svg aria-hidden="true" width={SIZES.gap} height={1}>
        {wires.map(({ id, file, from, to, path }) => (
          <g key={`${id} ${file}`} data-lit={!hasFocus || lit.has(id)} {...fieldProps(id)}>
            <path d={path} pathLength={1} />
            <circle cy={from} r={3} />
            <circle cx={SIZES.gap} cy={to} r={3} />
          </g>
        ))}
      </svg>
      <div className={styles.files} style={{ gap: SIZES.between }}>
        {files.map(({ file, schema, state }, index) => (
          <Card
            key={file.path}
            rows={stored[index] ?? []}
            rowHeight={SIZES.fileRow}
            lit={lit}
            isUnread={({ id }) => !wires.some((wire) => wire.id === id)}
          >
            <File size={13} />
            <code title={file.path}>{baseName(file.path)}</code>
            {state && <Caption>{t(`lessons.fileStates.${state}`)}</Caption>}
            <Badge>{t("common.schema", { id: schema["schema-id"] })}</Badge>
          </Card>
        ))}
        {files.length === 0 && <Caption>{t("tables.noData")}</Caption>}
      </div>
    </div>
  );
}
