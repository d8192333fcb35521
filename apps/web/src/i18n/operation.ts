import { hasText, type Text } from "./text.ts";

/** Operations are an open set, and one without a word shows as it is. */
export const operationWord = ({ t }: Pick<Text, "t">, operation: string | null): string =>
  operation && hasText("files.operations", operation)
    ? t(`files.operations.${operation}`)
    : (operation ?? "");
