import type { Problem } from "@bergscope/core/shapes";
import { hasText, type Text } from "../../../i18n/text.ts";

export const causeWord = ({ t }: Text, { code }: Problem): string =>
  t(`files.causes.${hasText("files.causes", code) ? code : "other"}`);
