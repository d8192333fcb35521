import { observable, useObserved } from "../lib/observable.ts";
import { storedValue } from "../lib/storage.ts";

export type Language = "en" | "zh-CN";

const chosen = storedValue("language", 1, (value) => value === "en" || value === "zh-CN");

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

const current = observable<Language>(chosen.read() ?? browserLanguage());
document.documentElement.lang = current.get();

export function setLanguage(language: Language): void {
  chosen.write(language);
  document.documentElement.lang = language;
  current.set(language);
}

export const useLanguage = (): Language => useObserved(current);
