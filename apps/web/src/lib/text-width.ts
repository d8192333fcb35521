/** The width of a letter of 11px mono, and of a Chinese character. */
const MONO_LETTER = 6.6;
const WIDE_LETTER = 12;

/** Near enough for layout, and the same whichever fonts are installed. */
export function textWidth(text: string, letter = MONO_LETTER): number {
  let width = 0;
  for (const character of text) width += character > "\u2e7f" ? WIDE_LETTER : letter;
  return width;
}

/** The text, or as much of its start as fits before an ellipsis. */
export function fitText(text: string, room: number, letter = MONO_LETTER): string {
  if (textWidth(text, letter) <= room + 0.5) return text;
  let kept = "";
  for (const character of text) {
    if (textWidth(`${kept}${character}…`, letter) > room) break;
    kept += character;
  }
  return `${kept}…`;
}
