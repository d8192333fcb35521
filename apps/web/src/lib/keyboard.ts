import { useEffect, useEffectEvent } from "react";

/** Whether an input method owns this key. Safari ends composition first and leaves only code 229. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;

const OWNS_ITS_KEYS =
  "input, textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]";

function keysOf(event: KeyboardEvent): string {
  const modified = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  // Some layouts need Shift to type a sign such as "/".
  const isSign = key.length === 1 && key === key.toUpperCase();
  const held = [modified && "mod", event.altKey && "alt", event.shiftKey && !isSign && "shift"];
  return [...held.filter(Boolean), key].join("+");
}

/** A page-wide shortcut such as "/", "arrowleft" or "mod+shift+z". It pauses while the user types. */
export function useShortcut(keys: string, action: () => void, isOn = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isOn || event.defaultPrevented || isComposing(event)) return;
    if (event.target instanceof Element && event.target.closest(OWNS_ITS_KEYS)) return;
    if (keysOf(event) !== keys) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
