import { isPrimitive, isStruct, pathLabel, typeLabel, typeText } from "@bergscope/core/pure";
import type { Field } from "@bergscope/core/shapes";
import { KeyRound, MessageSquareText, Plus } from "lucide-react";
import { Button } from "react-aria-components";
import { valueText } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import styles from "./tree.module.css";
import type { TreeRow } from "./tree-rows.ts";
import { TypeMenu } from "./type-menu.tsx";

/** What follows a field's name. */
export function FieldTags({ row, isIdentifier }: { row: TreeRow; isIdentifier: boolean }) {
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
      {was && was.name !== name && (
        <del>
          <code>{was.name}</code>
        </del>
      )}
      {required && located.role !== "key" && <span>{t("change.tree.required")}</span>}
      {!required && was?.required && <del>{t("change.tree.required")}</del>}
      {fallback !== undefined && <code>= {quote + valueText(fallback, type, 40) + quote}</code>}
    </span>
  );
}

interface TypeCellProps {
  row: TreeRow;
  isEditable: boolean;
  isTabbable: boolean;
  onChoose: (type: string) => void;
  onPrecision: () => void;
  onAddInside: () => void;
}

export function TypeCell({ row, isEditable, onAddInside, ...menu }: TypeCellProps) {
  const { t } = useText();
  const { type } = row.located.field;
  const column = pathLabel(row.located.path);
  const committed = row.was && typeLabel(row.was.type);
  const text = (
    <code title={typeText(type)}>
      {committed && committed !== typeLabel(type) ? (
        <>
          <del>{committed}</del> → <ins>{typeLabel(type)}</ins>
        </>
      ) : (
        typeLabel(type)
      )}
    </code>
  );
  if (isEditable && isPrimitive(type)) {
    const label = t("change.tree.typeOf", { column, type });
    return (
      <TypeMenu {...menu} label={label} type={type} committed={committed}>
        {text}
      </TypeMenu>
    );
  }
  return isEditable && isStruct(type) ? (
    <Button
      aria-label={t("change.tree.addTo", { column })}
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
