import type { LucideIcon } from "lucide-react";
import { type ReactNode, type Ref, useRef } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { cx } from "../lib/class-names.ts";
import styles from "./button.module.css";
import { Tooltip } from "./tooltip.tsx";

export interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  variant?: "outline" | "primary" | "danger" | "quiet" | "link";
  icon?: LucideIcon;
  /** For a label of any length, such as a table's name. */
  wraps?: boolean;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

/** Takes React Aria's props: `onPress`, `isDisabled`, `isPending`. */
export function Button({
  variant = "outline",
  icon: Icon,
  wraps,
  className,
  children,
  onPress,
  ...props
}: ButtonProps) {
  const writes = variant === "primary" || variant === "danger" || props.isPending !== undefined;
  // The second click of a double click may land on whatever the first has put under the pointer.
  const isRepeat = useRef(false);
  return (
    <AriaButton
      {...props}
      onClickCapture={(event) => {
        isRepeat.current = writes && event.detail > 1;
        if (isRepeat.current) event.preventDefault();
      }}
      onPress={(event) => {
        if (!isRepeat.current) onPress?.(event);
        isRepeat.current = false;
      }}
      className={cx(styles.button, styles[variant], wraps && styles.wraps, className)}
    >
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({ label, className, variant = "quiet", ...props }: IconButtonProps) {
  return (
    <Tooltip content={label}>
      <Button
        {...props}
        variant={variant}
        aria-label={label}
        className={cx(styles.square, className)}
      />
    </Tooltip>
  );
}
