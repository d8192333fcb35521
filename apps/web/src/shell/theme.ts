import { observable, useObserved } from "../lib/observable.ts";
import { storedValue } from "../lib/storage.ts";

type Theme = "light" | "dark";

const stored = storedValue("theme", 1, (value) => value === "light" || value === "dark");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const theme = observable<Theme>("light");
let chosen: Theme | undefined = stored.read();

function apply() {
  theme.set(chosen ?? (systemIsDark.matches ? "dark" : "light"));
  document.documentElement.dataset.theme = theme.get();
}

systemIsDark.addEventListener("change", apply);
apply();

export function setTheme(next: Theme): void {
  chosen = next;
  stored.write(next);
  apply();
}

/** The system's theme until the user picks one. */
export const useTheme = (): Theme => useObserved(theme);
