/** Chinese input methods and word processors put other characters where SQL needs ASCII ones. */

const TOKEN = new RegExp(
  [
    /'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*"|`[^`]*`|--[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/
      .source,
    /([‘’＇][^‘’＇'\r\n]*[‘’＇']|[“”＂][^“”＂"\r\n]*[“”＂"])/.source,
    /([！-／：-＠［-｀｛-～、。《》〈〉【】‘’“”])/.source,
  ].join("|"),
  "g",
);

const ASCII: Record<string, string> = {
  ...{ "、": ",", "。": ".", "《": "<", "》": ">", "〈": "<", "〉": ">", "【": "[", "】": "]" },
  ...{ "‘": "'", "’": "'", "“": '"', "”": '"' },
};

const toAscii = (character: string) => ASCII[character] ?? character.normalize("NFKC");

/** Such characters outside strings and comments, with the offset of each. */
export function foreignPunctuation(sql: string): { offset: number; character: string }[] {
  return [...sql.matchAll(TOKEN)].flatMap(({ 1: quoted, 2: single, index }) => {
    // What curly quotes enclose is a string, and stays as it is.
    const offsets = quoted ? [index, index + quoted.length - 1] : single ? [index] : [];
    return offsets
      .map((offset) => ({ offset, character: sql.charAt(offset) }))
      .filter(({ character }) => toAscii(character) !== character);
  });
}

export function fixPunctuation(sql: string): string {
  const units = sql.split("");
  for (const { offset, character } of foreignPunctuation(sql)) units[offset] = toAscii(character);
  return units.join("");
}
