import type { DifferenceKind } from "@bergscope/core/shapes";
import {
  ArrowDownUp,
  ArrowUp,
  ChevronsLeftRight,
  Columns2,
  Ellipsis,
  type LucideIcon,
  Pencil,
  Plus,
  X,
} from "lucide-react";
import { cx } from "../lib/class-names.ts";
import { fieldProps } from "./field-colour.ts";
import styles from "./glyphs.module.css";

type ChangeKind = DifferenceKind | "spec" | "sort" | "other";

const ICONS: Partial<Record<ChangeKind, LucideIcon>> = {
  added: Plus,
  renamed: Pencil,
  widened: ChevronsLeftRight,
  moved: ArrowUp,
  dropped: X,
  spec: Columns2,
  sort: ArrowDownUp,
};

export const changeIcon = (kind: ChangeKind) => ICONS[kind] ?? Ellipsis;

/** Grey, or in a field's colour. Its word is the text `common.differences.<kind>`. */
export function ChangeGlyph({ kind, fieldId }: { kind: ChangeKind; fieldId?: number }) {
  const Icon = changeIcon(kind);
  return (
    <span
      className={cx(styles.change, kind === "added" && styles.filled)}
      {...(fieldId !== undefined && fieldProps(fieldId))}
    >
      <Icon size={10} strokeWidth={kind === "added" ? 4 : 2.75} />
    </span>
  );
}

/** Dot for append, ring for delete, half-filled for overwrite, square for replace, diamond for "schema". */
export const OperationGlyph = ({ operation }: { operation: string | null }) => (
  <span aria-hidden className={styles.operation} data-operation={operation} />
);
