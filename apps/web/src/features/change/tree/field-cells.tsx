import { isPrimitive, isStruct, pathLabel, typeLabel, typeText } from "@bergscope/core/pure";
import type { Field } from "@bergscope/core/shapes";
import { KeyRound, MessageSquareText, Plus } from "lucide-react";
import { Button } from "react-aria-components";
import { valueText } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import styles from "./tree.module.css";
import type { TreeRow } from "./tree-rows.ts";
import { TypeMenu } from "./type-menu.tsx";

interface PartProps {
  row: TreeRow;
  /** For its words, which are part of the row's accessible name. */
  id: string;
}

/** What follows a field's name. */
export function FieldTags({ row, id, isIdentifier }: PartProps & { isIdentifier: boolean }) {
  const { t } = useText();
  const { was, located } = row;
  const { name, type, required, doc, "write-default": fallback }: Field = located.field;
  const quote = type === "string" ? "'" : "";
  return (
    <span className={styles.tags}>
      {isIdentifier && <KeyRound size={11} role="img" aria-label={t("change.tree.identifier")} />}
      {doc && (
        <span title={doc}>
          <MessageSquareText size={11} role="img" aria-label={doc} />
        </span>
      )}
      <span id={id}>
        {was && was.name !== name && (
          <del>
            <code>{was.name}</code>
          </del>
        )}
        {required && located.role !== "key" && <span>{t("change.tree.required")}</span>}
        {!required && was?.required && <del>{t("change.tree.required")}</del>}
        {fallback !== undefined && <code>= {quote + valueText(fallback, type, 40) + quote}</code>}
      </span>
    </span>
  );
}

interface TypeCellProps extends PartProps {
  isEditable: boolean;
  isTabbable: boolean;
  onChoose: (type: string) => void;
  onPrecision: () => void;
  onAddInside: () => void;
}

export function TypeCell({ row, id, isEditable, onAddInside, ...menu }: TypeCellProps) {
  const { t } = useText();
  const { type } = row.located.field;
  const column = pathLabel(row.located.path);
  const committed = row.was && typeLabel(row.was.type);
  const isRetyped = committed && committed !== typeLabel(type);
  const text = (
    <code id={id} title={typeText(type)}>
      {isRetyped ? (
        <>
          <del>{committed}</del> → <ins>{typeLabel(type)}</ins>
        </>
      ) : (
        typeLabel(type)
      )}
    </code>
  );
  if (isEditable && isPrimitive(type)) {
    const label = t("change.tree.typeOf", {
      column,
      type: isRetyped ? `${committed} → ${type}` : type,
    });
    return (
      <TypeMenu
        {...menu}
        fieldId={row.located.field.id}
        label={label}
        type={type}
        committed={committed}
      >
        {text}
      </TypeMenu>
    );
  }
  return isEditable && isStruct(type) ? (
    <Button
      aria-label={`struct: ${t("change.tree.addTo", { column })}`}
      excludeFromTabOrder={!menu.isTabbable}
      className={styles.type}
      onPress={onAddInside}
    >
      {text}
      <Plus size={12} />
    </Button>
  ) : (
    <span className={styles.type}>{text}</span>
  );
}
