import type { ReactNode } from "react";
import { formattersFor } from "./format.ts";
import type { ParamsOf, TextKey } from "./keys.ts";
import { i18n, type Language, useLanguage } from "./language.ts";
import { fillRich, fillText } from "./template.ts";

function textFor(language: Language) {
  const format = formattersFor(language);

  /** A numeric `count` picks the plural form and gets separators. Other numbers may be ids. */
  function resolve<Value>(
    key: string,
    params: Record<string, Value> = {},
  ): [string, Record<string, Value | string>] {
    const count = typeof params.count === "number" ? params.count : undefined;
    const template = i18n.t(key, { lng: language, count, skipInterpolation: true });
    return [template, count === undefined ? params : { ...params, count: format.count(count) }];
  }

  return {
    language,
    format,
    /** Plain text, for labels and attributes. */
    t: <Key extends TextKey>(key: Key, ...[params]: ParamsOf<Key, string | number>): string =>
      fillText(...resolve<string | number>(key, params)),
    /** Text with `identifiers` in mono and **bold**, whose parameters may be nodes such as chips. */
    rich: <Key extends TextKey>(key: Key, ...[params]: ParamsOf<Key, ReactNode>): ReactNode =>
      fillRich(...resolve<ReactNode>(key, params)),
  };
}

export type Text = ReturnType<typeof textFor>;

const TEXTS: Record<Language, Text> = { en: textFor("en"), "zh-CN": textFor("zh-CN") };

/** Words and figures in the reader's language. The result changes only with the language. */
export const useText = (): Text => TEXTS[useLanguage()];
