import type { KeyboardEvent, ReactNode } from "react";

interface ScrollAreaProps {
  as?: "div" | "pre";
  className: string | undefined;
  children: ReactNode;
}

/** With the focus on it, ↑ and ↓ scroll it, whatever they mean to the page. */
function keepArrows(event: KeyboardEvent) {
  const isOwn = event.target === event.currentTarget;
  if (isOwn && ["ArrowUp", "ArrowDown"].includes(event.key)) event.stopPropagation();
}

/** For what its class lets scroll and may hold nothing to focus: the keyboard must reach it too. */
export const ScrollArea = ({ as: Tag = "div", ...props }: ScrollAreaProps) => (
  <Tag tabIndex={0} {...props} onKeyDown={keepArrows} style={{ outlineOffset: -2 }} />
);
