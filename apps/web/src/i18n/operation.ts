import type { NameIn } from "./keys.ts";
import type { Text } from "./text.ts";

/** Operations are an open set, and one without a word shows as it is. */
export function operationWord({ t }: Pick<Text, "t">, operation: string | null): string {
  // `hasText` needs a browser, which unit tests lack. A key without a text comes back as it is.
  const key = `files.operations.${operation as NameIn<"files.operations">}` as const;
  const word = t(key);
  return word === key ? (operation ?? "") : word;
}
