import type { SqlDialect } from "../shapes/change.ts";
import { tokensOf } from "./lexer.ts";

/** Chinese input methods and word processors put other characters where SQL needs ASCII ones. */

const ASCII: Record<string, string> = {
  ...{ "、": ",", "。": ".", "《": "<", "》": ">", "〈": "<", "〉": ">", "【": "[", "】": "]" },
  ...{ "‘": "'", "’": "'", "“": '"', "”": '"' },
};

const toAscii = (character: string) => ASCII[character] ?? character.normalize("NFKC");

/** Such characters outside strings and comments, with the offset of each. */
export function foreignPunctuation(
  sql: string,
  dialect?: SqlDialect,
): { offset: number; character: string }[] {
  const offsets: number[] = [];
  for (const { kind, start, end, text, isClosed } of tokensOf(sql, dialect)) {
    if (kind === "symbol" && text > "~") offsets.push(start);
    // What curly quotes enclose is a string, and stays as it is.
    else if (kind === "curly-quoted") offsets.push(start, end - 1);
    // A plain quote may have been closed by a curly one.
    else if (kind === "string" && !isClosed && /[’＇]/.test(text))
      offsets.push(start + text.search(/[’＇]/));
  }
  return offsets
    .map((offset) => ({ offset, character: sql.charAt(offset) }))
    .filter(({ character }) => toAscii(character) !== character);
}

export function fixPunctuation(sql: string, dialect?: SqlDialect): string {
  const units = sql.split("");
  for (const { offset, character } of foreignPunctuation(sql, dialect))
    units[offset] = toAscii(character);
  return units.join("");
}
