import type { en } from "./en/index.ts";

type English = typeof en;

type Translated<Texts> = {
  [Key in keyof Texts as Key extends `${string}_one` ? never : Key]: Texts[Key] extends string
    ? string
    : Translated<Texts[Key]>;
};

/** A feature's texts in Chinese: the English keys, less the `_one` forms. */
export type Translation<Feature extends keyof English> = Translated<English[Feature]>;

type Singular<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;

type Entries<Texts, Prefix extends string = ""> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? { key: Singular<`${Prefix}${Key}`>; template: Texts[Key] }
    : Entries<Texts[Key], `${Prefix}${Key}.`>;
}[keyof Texts & string];

type Templates = { [Entry in Entries<English> as Entry["key"]]: Entry["template"] };

export type TextKey = keyof Templates;

/** What follows `group.` in the keys of its texts. */
export type NameIn<Group extends string, Key = TextKey> = Key extends `${Group}.${infer Name}`
  ? Name & string
  : never;

type Placeholders<Template> = Template extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** The argument that fills a text: every placeholder of its English template is required. */
export type ParamsOf<Key extends TextKey, Value> = [Placeholders<Templates[Key]>] extends [never]
  ? [params?: Record<string, Value>]
  : [params: Record<Placeholders<Templates[Key]>, Value> & Record<string, Value>];
