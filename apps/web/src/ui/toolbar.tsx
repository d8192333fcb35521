import type { ReactNode } from "react";
import { cx } from "../lib/class-names.ts";
import styles from "./toolbar.module.css";

interface ToolbarProps {
  title?: ReactNode;
  /** Quiet text beside the title. */
  caption?: ReactNode;
  /** Controls that follow the title. */
  children?: ReactNode;
  /** What sits at the right edge. */
  end?: ReactNode;
  subtle?: boolean;
  className?: string;
}

/** The bar at the top of a view or of a panel. It wraps when it runs out of room. */
export function Toolbar({ title, caption, children, end, subtle, className }: ToolbarProps) {
  return (
    <div className={cx(styles.toolbar, subtle && styles.subtle, className)}>
      {title && <h2>{title}</h2>}
      {caption && <Caption>{caption}</Caption>}
      {children}
      {end && <div className={styles.end}>{end}</div>}
    </div>
  );
}

/** Small, quiet text. */
export const Caption = ({ children }: { children: ReactNode }) => (
  <span className={styles.caption}>{children}</span>
);
