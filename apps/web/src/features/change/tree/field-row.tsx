import { childrenOf, type Located, pathLabel } from "@bergscope/core/pure";
import { ChevronDown, ChevronRight, Ellipsis, GripVertical, Trash2, Undo2 } from "lucide-react";
import {
  type CSSProperties,
  type DragEvent,
  type KeyboardEvent,
  memo,
  useDeferredValue,
  useId,
  useRef,
  useState,
} from "react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { effective } from "../../../table/draft/store.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { type Form, fieldActions, isFixed, isNamed, menuItems } from "./actions.ts";
import { FieldTags, TypeCell } from "./field-cells.tsx";
import { NameInput } from "./name-input.tsx";
import styles from "./tree.module.css";
import type { TreeRow } from "./tree-rows.ts";

export const INDENT = 20;

interface FieldRowProps {
  row: TreeRow;
  top: number;
  editor: Editor;
  isChanged: boolean;
  /** The one row that Tab reaches. */
  isActive: boolean;
  isFolded: boolean;
  /** A drag would fight scrolling, so only the menu moves the row. */
  isTouch: boolean;
  onFold: (fieldId: number, isFolded: boolean) => void;
  onActive: (fieldId: number) => void;
  onDrag: (event: DragEvent, located: Located, label: string) => void;
  onForm: (form: Form) => void;
}

export const FieldRow = memo(function FieldRow({
  row,
  top,
  editor,
  isChanged,
  isActive,
  isFolded,
  isTouch,
  ...on
}: FieldRowProps) {
  const text = useText();
  const { t } = text;
  const { formatVersion, schema } = useTable();
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  // Menus cost most of a row, so one that scrolls in gets them in a render that can be interrupted.
  const hasMenus = useDeferredValue(true, false);
  const { located, isDropped, depth } = row;
  const { id: fieldId, name, type } = located.field;
  const column = pathLabel(located.path);
  const isEditable = !editor.isLocked && !isDropped && !isFixed(located);
  const hasOwnName = isEditable && isNamed(located);
  const isParent = !isDropped && childrenOf(type).length > 0;
  const identifiers = (editor.shown?.acceptedSchema ?? schema)["identifier-field-ids"] ?? [];
  const isIdentifier = identifiers.includes(fieldId);
  const canRevert =
    !editor.isLocked &&
    effective(editor.shown?.steps ?? []).some((step) => step.fieldId === fieldId);
  const actions = fieldActions(located, editor, on.onForm);

  function onKeyDown(event: KeyboardEvent) {
    // Keys pressed in this row's menus bubble here too, though those lie elsewhere in the page.
    if (!(event.target instanceof Node && element.current?.contains(event.target))) return;
    const isOnRow = event.target === element.current;
    const rename = hasOwnName && (() => setRenaming(true));
    const keys: Record<string, false | (() => unknown)> = event.altKey
      ? { ArrowUp: hasOwnName && actions.moveUp, ArrowDown: hasOwnName && actions.moveDown }
      : {
          ArrowLeft: isParent && (() => on.onFold(fieldId, true)),
          ArrowRight: isParent && (() => on.onFold(fieldId, false)),
          Enter: isOnRow && rename,
          F2: rename,
          Delete: hasOwnName && actions.drop,
        };
    const action = keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  function finishRenaming(next: string, byKey: boolean) {
    if (byKey) element.current?.focus();
    setRenaming(false);
    if (next !== name) editor.make({ op: "rename", fieldId, name: next });
  }

  return (
    <div
      ref={element}
      role="treeitem"
      aria-labelledby={["chip", "name", "tags", "type"].map((part) => `${id}-${part}`).join(" ")}
      title={column}
      aria-level={depth + 1}
      aria-expanded={isParent ? !isFolded : undefined}
      tabIndex={isActive ? 0 : -1}
      draggable={hasOwnName && !isRenaming && !isTouch}
      data-field-id={fieldId}
      data-changed={isChanged || undefined}
      data-renaming={isRenaming || undefined}
      data-dropped={isDropped || undefined}
      className={styles.row}
      style={{ top, "--indent": `${depth * INDENT}px` } as CSSProperties}
      onFocus={() => on.onActive(fieldId)}
      onKeyDown={onKeyDown}
      onDragStart={(event) => event.target === element.current && on.onDrag(event, located, column)}
    >
      <span data-grip className={styles.grip}>
        {hasOwnName && <GripVertical size={12} />}
      </span>
      <span className={styles.fold}>
        {isParent && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={t(isFolded ? "change.tree.unfold" : "change.tree.fold", { column })}
            onClick={() => on.onFold(fieldId, !isFolded)}
          >
            {isFolded ? <ChevronRight size={12} /> : <ChevronDown size={12} />}
          </button>
        )}
      </span>
      <span id={`${id}-chip`} className={styles.chip}>
        <FieldChip id={fieldId} />
      </span>{" "}
      {isRenaming ? (
        <NameInput
          label={t("change.tree.nameOf", { column })}
          name={name}
          hasButtons={isTouch}
          onDone={finishRenaming}
        />
      ) : (
        <button
          type="button"
          tabIndex={isActive ? 0 : -1}
          disabled={!hasOwnName}
          aria-label={t("change.tree.rename", { column })}
          className={styles.name}
          onClick={() => setRenaming(true)}
        >
          <span id={`${id}-name`}>{name}</span>
        </button>
      )}{" "}
      <FieldTags id={`${id}-tags`} row={row} isIdentifier={isIdentifier} />
      {isEditable && hasMenus && (
        <Menu
          items={menuItems(located, { isIdentifier, formatVersion }, text)}
          onAction={(action) => actions[action]()}
        >
          <IconButton
            icon={Ellipsis}
            label={t("change.tree.more", { column })}
            excludeFromTabOrder={!isActive}
            className={styles.more}
          />
        </Menu>
      )}{" "}
      <TypeCell
        id={`${id}-type`}
        row={row}
        isEditable={isEditable && hasMenus}
        isTabbable={isActive}
        onChoose={(to) => editor.make({ op: "widen", fieldId, type: to })}
        onPrecision={actions.precision}
        onAddInside={actions.addInside}
      />
      <span className={styles.action}>
        {hasMenus && (canRevert || (hasOwnName && !isTouch)) && (
          <IconButton
            icon={canRevert ? Undo2 : Trash2}
            label={t(canRevert ? "change.tree.revert" : "change.tree.drop", { column })}
            excludeFromTabOrder={!isActive}
            className={canRevert ? undefined : styles.onHover}
            onPress={canRevert ? actions.revert : actions.drop}
          />
        )}
      </span>
    </div>
  );
});
