import { Search } from "lucide-react";
import type { ComponentProps } from "react";
import { cx } from "../lib/class-names.ts";
import { isComposing } from "../lib/keyboard.ts";
import styles from "./input.module.css";

interface SearchInputProps extends Omit<ComponentProps<"input">, "onChange"> {
  /** Its accessible name and its placeholder. */
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** The key that focuses it, shown as a hint. */
  shortcut?: string;
}

export function SearchInput({
  label,
  onChange,
  onKeyDown,
  shortcut,
  className,
  ...props
}: SearchInputProps) {
  return (
    <label className={cx(styles.box, className)}>
      <Search />
      <input
        type="search"
        aria-label={label}
        aria-keyshortcuts={shortcut}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        {...props}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => isComposing(event.nativeEvent) || onKeyDown?.(event)}
      />
      {shortcut && <kbd>{shortcut}</kbd>}
    </label>
  );
}
