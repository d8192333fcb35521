import { useSyncExternalStore } from "react";
import { storedValue } from "../lib/storage.ts";

export type Theme = "light" | "dark";

const stored = storedValue("theme", 1, (value) => value === "light" || value === "dark");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const listeners = new Set<() => void>();
let chosen: Theme | undefined = stored.read();

const currentTheme = (): Theme => chosen ?? (systemIsDark.matches ? "dark" : "light");

function apply() {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

systemIsDark.addEventListener("change", apply);
apply();

export function setTheme(theme: Theme): void {
  chosen = theme;
  stored.write(theme);
  apply();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The system's theme until the user picks one. */
export const useTheme = (): Theme => useSyncExternalStore(subscribe, currentTheme);
