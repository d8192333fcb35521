import { createInstance } from "i18next";
import { useSyncExternalStore } from "react";
import { storedValue } from "../lib/storage.ts";
import { en } from "./en/index.ts";
import { zhCN } from "./zh-CN/index.ts";

export type Language = "en" | "zh-CN";

const chosen = storedValue("language", 1, (value) => value === "en" || value === "zh-CN");

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

export const i18n = createInstance();

i18n.on("languageChanged", (language) => {
  document.documentElement.lang = language;
});

i18n.init({
  lng: chosen.read() ?? browserLanguage(),
  fallbackLng: "en",
  resources: { en: { translation: en }, "zh-CN": { translation: zhCN } },
  initAsync: false,
});

export function setLanguage(language: Language): void {
  chosen.write(language);
  i18n.changeLanguage(language);
}

function subscribe(onChange: () => void) {
  i18n.on("languageChanged", onChange);
  return () => void i18n.off("languageChanged", onChange);
}

export const useLanguage = (): Language =>
  useSyncExternalStore(subscribe, () => (i18n.language === "zh-CN" ? "zh-CN" : "en"));
