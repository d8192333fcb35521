import { observable, useObserved } from "../lib/observable.ts";
import { storedValue } from "../lib/storage.ts";
import type { Texts } from "./template.ts";

export type Language = "en" | "zh-CN";

/** All that the page says in one language. */
export interface Wording {
  language: Language;
  texts: Texts;
  /** By their codes. */
  problems: Record<string, string>;
  engineLimits: Record<string, string>;
  /** The grammar's own words are English. */
  choiceWords?: Record<string, string>;
}

// Each is a tenth of the first load, so only the reader's own is fetched.
const WORDINGS: Record<Language, () => Promise<{ wording: Wording }>> = {
  en: () => import("./en/wording.ts"),
  "zh-CN": () => import("./zh-CN/wording.ts"),
};

const chosen = storedValue("language", 1, (value) => value === "en" || value === "zh-CN");

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

let wanted = chosen.read() ?? browserLanguage();
const current = observable<Wording>({
  language: wanted,
  texts: {},
  problems: {},
  engineLimits: {},
});

/** The page awaits this before it shows anything. */
export async function loadWording(): Promise<void> {
  const { wording } = await WORDINGS[wanted]();
  // The user may have chosen again meanwhile.
  if (wording.language !== wanted) return;
  document.documentElement.lang = wanted;
  current.set(wording);
}

export function setLanguage(language: Language): Promise<void> {
  chosen.write(language);
  wanted = language;
  return loadWording();
}

export const currentWording = (): Wording => current.get();
export const useWording = (): Wording => useObserved(current);
export const useLanguage = (): Language => useWording().language;
