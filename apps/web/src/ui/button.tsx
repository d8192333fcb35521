import type { LucideIcon } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { cx } from "../lib/class-names.ts";
import styles from "./button.module.css";
import { Tooltip } from "./tooltip.tsx";

export interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  variant?: "outline" | "primary" | "danger" | "quiet" | "link";
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

/** Takes React Aria's props: `onPress`, `isDisabled`, `isPending`. */
export function Button({
  variant = "outline",
  icon: Icon,
  className,
  children,
  ...props
}: ButtonProps) {
  return (
    <AriaButton {...props} className={cx(styles.button, styles[variant], className)}>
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
