import type { Schema, SourceFile } from "@bergscope/core/shapes";
import { ChevronDown, ChevronUp, File, PanelsTopLeft } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { baseName } from "../../../lib/file-names.ts";
import { useSize } from "../../../lib/use-size.ts";
import { Badge } from "../../../ui/badge.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { fieldProps } from "../../../ui/field-colour.ts";
import { Caption } from "../../../ui/toolbar.tsx";
import {
  type CardRow,
  cardRows,
  litRows,
  SIZES,
  stackedWires,
  tableRowHeight,
  wiresBetween,
} from "./cards.ts";
import styles from "./wired-cards.module.css";

/** In pixels: the least width in which the files stand beside the table. */
const SIDE_BY_SIDE = 520;

interface CardProps {
  rows: CardRow[];
  rowHeight: number;
  lit: ReadonlySet<number>;
  /** Whether nothing reads a row. */
  isUnread: (row: CardRow) => boolean;
  footer?: ReactNode;
  children: ReactNode;
}

const Was = ({ text }: { text?: string }) =>
  text && (
    <>
      <del>{text}</del> →{" "}
    </>
  );

function Card({ rows, rowHeight, lit, isUnread, footer, children }: CardProps) {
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
      {footer}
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

interface WiresProps {
  wires: ReturnType<typeof wiresBetween>;
  lit: ReadonlySet<number>;
  width: number;
  /** Where the wires leave the table's card. */
  start: number;
}

function Wires({ wires, lit, width, start }: WiresProps) {
  const hasFocus = wires.some(({ id }) => lit.has(id));
  return (
    <svg aria-hidden="true" width={width} height={1}>
      {wires.map(({ id, file, from, to, path }) => (
        <g key={`${id} ${file}`} data-lit={!hasFocus || lit.has(id)} {...fieldProps(id)}>
          <path d={path} pathLength={1} />
          <circle cx={start} cy={from} r={3} />
          <circle cx={width} cy={to} r={3} />
        </g>
      ))}
    </svg>
  );
}

/** A table's schema, wired by field id to the columns of each of its data files. */
export function WiredCards({ name, schemaId, rows, files, lit, children }: WiredCardsProps) {
  const { t } = useText();
  const box = useRef<HTMLDivElement>(null);
  const isStacked = useSize(box).width < SIDE_BY_SIDE;
  const [isUnfolded, setUnfolded] = useState(false);
  const stored = files.map(({ schema }) => cardRows(schema));
  const wires = wiresBetween(rows, stored);
  const cards = stored.map((all) => {
    const few = isStacked ? litRows(all, lit) : all;
    const hidden = all.length - few.length;
    return { rows: isUnfolded ? all : few, hidden, hasFold: hidden > 0 };
  });

  const fold = (count: number) => (
    <button
      type="button"
      aria-expanded={isUnfolded}
      style={{ height: SIZES.fold }}
      onClick={() => setUnfolded(!isUnfolded)}
    >
      {isUnfolded ? t("lessons.fewerColumns") : t("lessons.moreColumns", { count })}
      {isUnfolded ? <ChevronUp /> : <ChevronDown />}
    </button>
  );
  const byId = wires.length > 0 && <Caption>{t("lessons.byId")}</Caption>;
  const tableCard = (
    <Card rows={rows} rowHeight={tableRowHeight(rows)} lit={lit} isUnread={() => false}>
      <PanelsTopLeft size={13} />
      <code>{name}</code>
      <Badge tone="accent">{t("common.schema", { id: schemaId })}</Badge>
    </Card>
  );
  const fileCards = (
    <div className={styles.files} style={{ gap: SIZES.between }}>
      {isStacked && tableCard}
      {files.map(({ file, schema, state }, index) => (
        <Card
          key={file.path}
          rows={cards[index]?.rows ?? []}
          rowHeight={SIZES.fileRow}
          lit={lit}
          isUnread={({ id }) => !wires.some((wire) => wire.id === id)}
          footer={cards[index]?.hasFold && fold(cards[index].hidden)}
        >
          <File size={13} />
          <code title={file.path}>{baseName(file.path)}</code>
          {state && <Caption>{t(`lessons.fileStates.${state}`)}</Caption>}
          <Badge>{t("common.schema", { id: schema["schema-id"] })}</Badge>
        </Card>
      ))}
      {files.length === 0 && <Caption>{t("tables.noData")}</Caption>}
    </div>
  );

  if (isStacked) {
    const stack = stackedWires(rows, cards, lit);
    return (
      <div ref={box} data-stacked className={styles.cards}>
        <h3>
          {t("lessons.schema")} {byId}
        </h3>
        <Wires {...stack} start={stack.width} lit={lit} />
        {fileCards}
        {children}
      </div>
    );
  }
  return (
    <div
      ref={box}
      className={styles.cards}
      style={{ gridTemplateColumns: `1.1fr ${SIZES.gap}px 1fr` }}
    >
      <h3>{t("lessons.schema")}</h3>
      <p>{byId}</p>
      <h3>{t("lessons.files")}</h3>
      <div>
        {tableCard}
        {children}
      </div>
      <Wires wires={wires} lit={lit} start={0} width={SIZES.gap} />
      {fileCards}
    </div>
  );
}
