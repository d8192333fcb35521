export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);

/** At most `length` characters. Iceberg's file names differ at both ends, so the middle goes. */
export function middleEllipsis(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const tail = Math.floor((length - 1) / 2);
  const head = characters.slice(0, length - 1 - tail);
  return [...head, "…", ...characters.slice(characters.length - tail)].join("");
}

/** A data file's name without its format, which leaves more room for what tells files apart. */
export const shortDataName = (path: string, length: number): string =>
  middleEllipsis(baseName(path).replace(/\.(parquet|avro|orc)$/, ""), length);
