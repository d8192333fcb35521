import type { ReactNode } from "react";

interface ScrollAreaProps {
  as?: "div" | "pre";
  className: string | undefined;
  children: ReactNode;
}

/** For what its class lets scroll and may hold nothing to focus: the keyboard must reach it too. */
export const ScrollArea = ({ as: Tag = "div", ...props }: ScrollAreaProps) => (
  <Tag tabIndex={0} {...props} style={{ outlineOffset: -2 }} />
);
