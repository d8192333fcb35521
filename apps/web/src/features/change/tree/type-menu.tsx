import { primitiveOf } from "@bergscope/core/pure";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "react-aria-components";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Menu } from "../../../ui/menu.tsx";
import type { Option } from "../../../ui/option.tsx";
import { ConversionDialog } from "../commit/conversion-dialog.tsx";
import styles from "./tree.module.css";
import { primitivesFor, type TypeChoice, typeChoices } from "./types.ts";

interface TypeMenuProps {
  label: string;
  fieldId: number;
  type: string;
  /** The type that files may hold; undefined for a pending column, which can still take any. */
  committed: string | undefined;
  isTabbable: boolean;
  onChoose: (type: string) => void;
  onPrecision: () => void;
  children: ReactNode;
}

export function TypeMenu({
  label,
  fieldId,
  type,
  committed,
  isTabbable,
  children,
  ...on
}: TypeMenuProps) {
  const { t } = useText();
  const { formatVersion } = useTable();
  const [isConverting, setConverting] = useState(false);
  const choices: TypeChoice[] = committed
    ? typeChoices(committed)
    : primitivesFor(formatVersion).map((each) => ({ type: each }));
  const items: Option[] = choices.map(({ type: to, obstacle }) => ({
    id: to,
    text: to,
    label: <code>{to}</code>,
    isDisabled: obstacle !== undefined,
    description: obstacle
      ? t(`change.types.${obstacle}`, { from: committed ?? type, to })
      : committed && t(to === committed ? "change.types.committed" : "change.types.widens"),
  }));
  const others = [
    ...(primitiveOf(type).kind === "decimal"
      ? [{ id: "precision", text: t("change.types.precision") }]
      : []),
    ...(committed ? [{ id: "convert", text: t("dialects.conversion.menu") }] : []),
  ];
  items.splice(
    Math.max(
      items.findIndex(({ isDisabled }) => isDisabled),
      0,
    ),
    0,
    ...others,
  );
  function onAction(id: string) {
    if (id === "convert") setConverting(true);
    else if (id === "precision") on.onPrecision();
    else on.onChoose(id);
  }
  return (
    <>
      <Menu items={items} onAction={onAction}>
        <Button aria-label={label} excludeFromTabOrder={!isTabbable} className={styles.type}>
          {children}
          <ChevronDown size={12} />
        </Button>
      </Menu>
      {isConverting && <ConversionDialog fieldId={fieldId} onClose={() => setConverting(false)} />}
    </>
  );
}
