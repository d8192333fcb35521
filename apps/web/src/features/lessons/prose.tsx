import type { ReactNode } from "react";
import { useLanguage } from "../../i18n/language.ts";
import { fillRich } from "../../i18n/template.ts";
import { FieldChip } from "../../ui/field-chip.tsx";
import type { Words } from "./lesson.ts";

/** With the punctuation after it, which must not start a line. */
const FIELD_ID = /#(\d+)([,.:;，。、：；]?)/g;

export function useWords(): (words: Words) => string {
  const language = useLanguage();
  return (words) => (language === "en" ? words.en : words.zh);
}

/** A lesson's text in the reader's language, with a chip for each field id. */
export function Prose({ words }: { words: Words }) {
  const text = useWords()(words);
  const chips: Record<string, ReactNode> = {};
  const template = text.replace(FIELD_ID, (_, id, punctuation, offset) => {
    chips[offset] = (
      <span style={{ whiteSpace: "nowrap" }}>
        <FieldChip id={Number(id)} />
        {punctuation}
      </span>
    );
    return `{{${offset}}}`;
  });
  return fillRich(template, chips);
}
