import {
  ancestryOf,
  fieldsById,
  type Located,
  pathLabel,
  typeLabel,
  typeText,
} from "@bergscope/core/pure";
import type { Origin, Schema } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { useText } from "../i18n/text.ts";
import { useIsTouch } from "../lib/screen.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { FieldChip } from "../ui/field-chip.tsx";
import { ScrollArea } from "../ui/scroll-area.tsx";
import { type GridCell, originOf, valueText } from "./cells.ts";
import { Value } from "./value.tsx";
import styles from "./why-value.module.css";

const SHOWN_CHARACTERS = 20_000;

function Reason({
  located: { field },
  origin,
  isNull,
}: {
  located: Located;
  origin: Origin;
  isNull?: boolean;
}) {
  const { rich } = useText();
  const { kind, storedName: name = field.name, storedType: from } = origin;
  const params = { chip: <FieldChip id={field.id} />, name, from, to: typeText(field.type) };
  // A promotion has an origin of its own, so this is a type that the file spells another way.
  const isConverted = kind === "mapped" && from && from !== typeLabel(field.type);
  return (
    <>
      <p>{rich(`grid.why.${kind === "stored" && isNull ? "storedNull" : kind}`, params)}</p>
      {isConverted && <p>{rich("grid.why.converted", params)}</p>}
      {kind !== "mapped" && name !== field.name && <p>{rich("grid.why.renamed", params)}</p>}
    </>
  );
}

function Reasons({ cell, schema }: { cell: GridCell; schema: Schema }) {
  const { rich } = useText();
  const { located, file, nullParent, value } = cell;
  if (file?.pending) return <p>{rich("grid.why.pending")}</p>;
  const { origin, owner } = originOf(file, nullParent ?? located);
  if (nullParent && origin.kind !== "absent") {
    const parent = {
      chip: <FieldChip id={nullParent.field.id} />,
      name: pathLabel(nullParent.path),
    };
    return <p>{rich("grid.why.nullParent", parent)}</p>;
  }
  const inner =
    value === null || origin.kind === "default" ? [] : Object.entries(file?.origins ?? {});
  return (
    <>
      <Reason located={owner} origin={origin} isNull={value === null} />
      {inner.map(([id, own]) => {
        const child = fieldsById(schema).get(Number(id));
        const isInside = child?.parent && ancestryOf(child.parent).includes(located);
        return (
          isInside && (
            <div key={id} className={styles.inner}>
              <code>{pathLabel(child.path)}</code>
              <Reason located={child} origin={own} />
            </div>
          )
        );
      })}
    </>
  );
}

interface WhyValueProps {
  cell: GridCell;
  schema: Schema;
  /** Goes below the value. */
  children?: ReactNode;
}

/** A cell's whole value, where it lies, and how it came to be read so. */
export function WhyValue({ cell, schema, children }: WhyValueProps) {
  const { t, format } = useText();
  const { located, value, file } = cell;
  const { id, type, doc } = located.field;
  // Elsewhere, the column's heading shows its comment on hover.
  const isTouch = useIsTouch();
  const copied = type === "string" && typeof value === "string" ? value : valueText(value, type);
  return (
    <div className={styles.why}>
      <div className={styles.heading}>
        <FieldChip id={id} />
        <code>
          {pathLabel(located.path)} <span>{typeText(type)}</span>
        </code>
        <CopyButton iconOnly text={copied} label={t("grid.why.copy")} />
      </div>
      {isTouch && doc && <p>{doc}</p>}
      <ScrollArea as="pre" className={styles.value}>
        <Value cell={cell} limit={SHOWN_CHARACTERS} />
      </ScrollArea>
      {children}
      <h3>{t("grid.why.title")}</h3>
      <Reasons cell={cell} schema={schema} />
      {file && !file.pending && (
        <dl className={styles.facts}>
          <dt>{t("grid.why.file")}</dt>
          <dd>
            <code>{file.path}</code>
          </dd>
          <dt>{t("grid.why.position")}</dt>
          <dd>{t("grid.why.row", { position: format.count(cell.position) })}</dd>
        </dl>
      )}
    </div>
  );
}
