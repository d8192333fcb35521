import type { ReactNode } from "react";
import {
  Popover as AriaPopover,
  type PopoverProps as AriaPopoverProps,
  Dialog,
} from "react-aria-components";
import { cx } from "../lib/class-names.ts";
import styles from "./overlay.module.css";

/** Wraps a Button and the Popover that it opens. */
export { DialogTrigger as PopoverTrigger } from "react-aria-components";

interface PopoverProps extends Omit<AriaPopoverProps, "children" | "className"> {
  label: string;
  /** Without padding, for lists. */
  flush?: boolean;
  children: ReactNode | ((dialog: { close: () => void }) => ReactNode);
}

/** Goes inside a PopoverTrigger, or takes `triggerRef`, `isOpen` and `onOpenChange`. */
export function Popover({ label, flush, children, ...props }: PopoverProps) {
  return (
    <AriaPopover placement="bottom start" offset={4} {...props} className={styles.popover}>
      <Dialog aria-label={label} className={cx(styles.content, !flush && styles.padded)}>
        {children}
      </Dialog>
    </AriaPopover>
  );
}
