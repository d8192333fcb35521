import type { Schema, Settings } from "@bergscope/core/shapes";
import { ArrowUpDown, GripVertical, Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import styles from "./panes.module.css";
import type { RowMove } from "./use-reorder.ts";

/** The table as it is, and as the pending changes leave it. */
export interface PaneProps {
  editor: Editor;
  schema: Schema;
  before: Settings;
  after: Settings;
}

export const fromTo = (from: number, to: number) => (from === to ? `${from}` : `${from} → ${to}`);

interface SectionProps {
  title: string;
  caption?: string;
  add: string;
  onAdd: () => void;
  /** What stands in place of no rows. */
  empty: string;
  rows: ReactNode[];
  listProps?: ComponentProps<"ul">;
  children?: ReactNode;
}

export function Section({
  title,
  caption,
  add,
  onAdd,
  empty,
  rows,
  listProps,
  children,
}: SectionProps) {
  const button = (
    <Button variant="quiet" icon={Plus} onPress={onAdd}>
      {add}
    </Button>
  );
  return (
    <section aria-label={title} className={styles.section}>
      <Toolbar title={title} caption={caption} className={panels.bar} end={button} />
      {rows.length ? <ul {...listProps}>{rows}</ul> : <p className={styles.remark}>{empty}</p>}
      {children}
    </section>
  );
}

interface RowProps {
  isChanged: boolean;
  actions?: ReactNode;
  /** For a row that can be moved: how, and what it is called. */
  move?: RowMove;
  name?: string;
  children: ReactNode;
}

export function Row({ isChanged, actions, move, name = "", children }: RowProps) {
  const { t } = useText();
  // A press in a text box selects its text, which a draggable row would prevent.
  const [isInText, setInText] = useState(false);
  const isTouch = useIsTouch();
  return (
    <li
      data-changed={isChanged || undefined}
      data-insertion-line={move?.line}
      draggable={move && !isInText && !isTouch}
      className={styles.row}
      onPointerDownCapture={({ target }) => setInText(target instanceof HTMLInputElement)}
      {...move?.row}
    >
      {move && isTouch && (
        <Menu
          items={[
            { id: "up", text: t("change.menu.moveUp"), isDisabled: move.step.isFirst },
            { id: "down", text: t("change.menu.moveDown"), isDisabled: move.step.isLast },
          ]}
          onAction={(way) => move.step.by(way === "up" ? -1 : 1)}
        >
          <IconButton
            icon={ArrowUpDown}
            label={t("settings.moveByTouch", { name })}
            className={styles.mover}
          />
        </Menu>
      )}
      {move && !isTouch && (
        <button
          type="button"
          data-grip
          aria-label={t("settings.move", { name })}
          aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
          className={styles.grip}
        >
          <GripVertical size={12} />
        </button>
      )}
      <div className={styles.content}>{children}</div>
      {actions}
    </li>
  );
}
