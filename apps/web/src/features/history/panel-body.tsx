import type { KeyboardEvent, ReactNode } from "react";
import styles from "./panels.module.css";

/** With the focus on it, ↑ and ↓ scroll it instead of choosing a lane. */
function keepArrows(event: KeyboardEvent) {
  const isOwn = event.target === event.currentTarget;
  if (isOwn && ["ArrowUp", "ArrowDown"].includes(event.key)) event.stopPropagation();
}

/** The part of a panel that scrolls. */
export const PanelBody = ({ children }: { children: ReactNode }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/noStaticElementInteractions: keys must be able to scroll it
  <div tabIndex={0} className={styles.scroll} onKeyDown={keepArrows}>
    {children}
  </div>
);
