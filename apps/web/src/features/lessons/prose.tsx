import { useLanguage } from "../../i18n/language.ts";
import { fillRich } from "../../i18n/template.ts";
import { FieldChip } from "../../ui/field-chip.tsx";
import type { Words } from "./lesson.ts";

const FIELD_ID = /#(\d+)/g;

export function useWords(): (words: Words) => string {
  const language = useLanguage();
  return (words) => (language === "en" ? words.en : words.zh);
}

/** A lesson's text in the reader's language, with a chip for each field id. */
export function Prose({ words }: { words: Words }) {
  const text = useWords()(words);
  const chips = [...text.matchAll(FIELD_ID)].map(([, id]) => [
    id,
    <FieldChip key={id} id={Number(id)} />,
  ]);
  return fillRich(text.replace(FIELD_ID, "{{$1}}"), Object.fromEntries(chips));
}
