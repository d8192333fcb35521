import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cx } from "../lib/class-names.ts";
import styles from "./badge.module.css";

export type Tone = "neutral" | "accent" | "ok" | "warn" | "danger";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({ tone = "neutral", icon: Icon, className, children, ...props }: BadgeProps) {
  return (
    <span {...props} data-tone={tone} className={cx(styles.badge, className)}>
      {Icon && <Icon size={11} />}
      {children}
    </span>
  );
}
