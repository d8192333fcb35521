import { Check, X } from "lucide-react";
import { useRef, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { isComposing } from "../../../lib/keyboard.ts";
import { IconButton } from "../../../ui/button.tsx";
import styles from "./tree.module.css";

interface NameInputProps {
  label: string;
  name: string;
  /** For Enter and Escape. */
  hasButtons: boolean;
  /** With the new name, or with the old one if the edit was given up. */
  onDone: (name: string, byKey: boolean) => void;
}

/** Enter or leaving accepts, and Escape reverts. */
export function NameInput({ label, name, hasButtons, onDone }: NameInputProps) {
  const [text, setText] = useState(name);
  const { t } = useText();
  const isDone = useRef(false);
  function finish(result: string, byKey: boolean) {
    if (isDone.current) return;
    isDone.current = true;
    onDone(result === name ? name : result.trim() || name, byKey);
  }
  return (
    <>
      <input
        // biome-ignore lint/a11y/noAutofocus: it replaces the name that was just pressed
        autoFocus
        aria-label={label}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        enterKeyHint="done"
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
      {hasButtons && (
        <>
          <IconButton
            preventFocusOnPress
            icon={X}
            label={t("common.cancel")}
            onPress={() => finish(name, true)}
          />
          <IconButton
            preventFocusOnPress
            variant="primary"
            icon={Check}
            label={t("change.tree.accept")}
            onPress={() => finish(text, true)}
          />
        </>
      )}
    </>
  );
}
