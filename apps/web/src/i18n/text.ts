import type { ReactNode } from "react";
import { formattersFor } from "./format.ts";
import type { NameIn, ParamsOf, TextKey } from "./keys.ts";
import { currentWording, useWording, type Wording } from "./language.ts";
import { fillRich, fillText, flattened } from "./template.ts";

function textFor({ language, texts }: Wording) {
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
    has: (key: string) => templates.has(key),
    /** Plain text, for labels and attributes. */
    t: <Key extends TextKey>(key: Key, ...[params]: ParamsOf<Key, string | number>): string =>
      fillText(...resolve<string | number>(key, params)),
    /** Text with `identifiers` in mono and **bold**, whose parameters may be nodes such as chips. */
    rich: <Key extends TextKey>(key: Key, ...[params]: ParamsOf<Key, ReactNode>): ReactNode =>
      fillRich(...resolve<ReactNode>(key, params)),
  };
}

export type Text = ReturnType<typeof textFor>;

const made = new WeakMap<Wording, Text>();

function textOf(wording: Wording): Text {
  const text = made.get(wording) ?? textFor(wording);
  made.set(wording, text);
  return text;
}

/** Words and figures in the reader's language. The result changes only with the language. */
export const useText = (): Text => textOf(useWording());

/** Whether a group of texts has one for a name that comes from outside, such as a code. */
export const hasText = <Group extends string>(group: Group, name: string): name is NameIn<Group> =>
  textOf(currentWording()).has(`${group}.${name}`);
