import { useRef, useState } from "react";
import { isComposing } from "../../../lib/keyboard.ts";
import styles from "./tree.module.css";

interface NameInputProps {
  label: string;
  name: string;
  /** With the new name, or with the old one if the edit was given up. */
  onDone: (name: string, byKey: boolean) => void;
}

/** Enter or leaving accepts, and Escape reverts. */
export function NameInput({ label, name, onDone }: NameInputProps) {
  const [text, setText] = useState(name);
  const isDone = useRef(false);
  function finish(result: string, byKey: boolean) {
    if (isDone.current) return;
    isDone.current = true;
    onDone(result === name ? name : result.trim() || name, byKey);
  }
  return (
    <input
      // biome-ignore lint/a11y/noAutofocus: it replaces the name that was just pressed
      autoFocus
      aria-label={label}
      spellCheck={false}
      autoComplete="off"
      className={styles.input}
      value={text}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setText(event.target.value)}
      onBlur={() => finish(text, false)}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (isComposing(event.nativeEvent)) return;
        if (event.key === "Enter") finish(text, true);
        if (event.key === "Escape") finish(name, true);
      }}
    />
  );
}
