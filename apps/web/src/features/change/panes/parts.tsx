import type { Schema, Settings } from "@bergscope/core/shapes";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import styles from "./panes.module.css";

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
  children?: ReactNode;
}

export function Section({ title, caption, add, onAdd, empty, rows, children }: SectionProps) {
  const button = (
    <Button variant="quiet" icon={Plus} onPress={onAdd}>
      {add}
    </Button>
  );
  return (
    <section aria-label={title} className={styles.section}>
      <Toolbar title={title} caption={caption} className={panels.bar} end={button} />
      {rows.length ? <ul>{rows}</ul> : <p className={styles.remark}>{empty}</p>}
      {children}
    </section>
  );
}

export function Row({
  isChanged,
  actions,
  children,
}: {
  isChanged: boolean;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <li data-changed={isChanged || undefined} className={styles.row}>
      <div className={styles.content}>{children}</div>
      {actions}
    </li>
  );
}
