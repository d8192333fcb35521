import type { ReactNode } from "react";
import { en } from "./en/index.ts";
import { formattersFor } from "./format.ts";
import type { ParamsOf, TextKey } from "./keys.ts";
import { type Language, useLanguage } from "./language.ts";
import { fillRich, fillText, flattened, type Texts } from "./template.ts";
import { zhCN } from "./zh-CN/index.ts";

function textFor(language: Language, texts: Texts) {
  const format = formattersFor(language);
  const plurals = new Intl.PluralRules(language);
  const templates = new Map(flattened(texts));

  /** A numeric `count` picks the plural form and gets separators. Other numbers may be ids. */
  function resolve<Value>(
    key: string,
    params: Record<string, Value> = {},
  ): [string, Record<string, Value | string>] {
    const count = typeof params.count === "number" ? params.count : undefined;
    const form = count === undefined ? key : `${key}_${plurals.select(count)}`;
    const template = templates.get(form) ?? templates.get(key) ?? key;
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

const TEXTS: Record<Language, Text> = { en: textFor("en", en), "zh-CN": textFor("zh-CN", zhCN) };

/** Words and figures in the reader's language. The result changes only with the language. */
export const useText = (): Text => TEXTS[useLanguage()];
