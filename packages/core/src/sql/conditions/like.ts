import { closed, EVERYTHING, type Intervals, pointsOf } from "../../expressions/intervals.ts";
import { fail } from "../../problems/problem.ts";
import { toUtf8 } from "../../schema/bytes.ts";

/** A character to match, or null for `_`. */
type Piece = (string | null)[];

/** What stands between the pattern's percent signs. */
function piecesOf(pattern: string, escaper: string): Piece[] {
  const pieces: Piece[] = [[]];
  const characters = [...pattern];
  if ([...escaper].length > 1) fail("like_escape_invalid", { pattern });
  for (let at = 0; at < characters.length; at++) {
    const character = characters[at] ?? "";
    if (character === escaper) {
      const escaped = characters[++at];
      if (escaped !== "%" && escaped !== "_" && escaped !== escaper)
        fail("like_escape_invalid", { pattern });
      pieces.at(-1)?.push(escaped);
    } else if (character === "%") pieces.push([]);
    else pieces.at(-1)?.push(character === "_" ? null : character);
  }
  return pieces;
}

/** Takes each piece at its first place. A regular expression could backtrack for hours. */
function matcher([first = [], ...rest]: Piece[]) {
  const last = rest.pop();
  return (text: string): boolean => {
    const characters = /[\uD800-\uDFFF]/.test(text) ? [...text] : text;
    const isAt = (piece: Piece, start: number) =>
      piece.every((wanted, at) => wanted === null || wanted === characters[start + at]);
    if (!last) return characters.length === first.length && isAt(first, 0);
    const end = characters.length - last.length;
    let at = first.length;
    if (at > end || !isAt(first, 0) || !isAt(last, end)) return false;
    for (const piece of rest) {
      while (at + piece.length <= end && !isAt(piece, at)) at++;
      at += piece.length;
    }
    return at <= end;
  };
}

function startingWith(prefix: Uint8Array): Intervals {
  if (!prefix.length) return EVERYTHING;
  // No byte of UTF-8 is 0xFF.
  const above = prefix.with(-1, (prefix.at(-1) ?? 0) + 1);
  return [{ low: closed(prefix), high: { key: above, isOpen: true } }];
}

/** The strings that a pattern can match. `accepts` is there if not all of them do. */
export function likeOf(pattern: string, escaper: string, ignoresCase: boolean) {
  const pieces = piecesOf(pattern, escaper);
  if (ignoresCase) {
    const matches = matcher(
      pieces.map((piece) => piece.flatMap((each) => (each ? [...each.toLowerCase()] : null))),
    );
    return { intervals: EVERYTHING, accepts: (text: string) => matches(text.toLowerCase()) };
  }
  const [first = [], ...rest] = pieces;
  const wildcard = first.indexOf(null);
  const prefix = toUtf8(first.slice(0, wildcard < 0 ? undefined : wildcard).join(""));
  if (wildcard < 0 && !rest.length) return { intervals: pointsOf([prefix]) };
  const isPrefix = wildcard < 0 && rest.every((piece) => !piece.length);
  return { intervals: startingWith(prefix), accepts: isPrefix ? undefined : matcher(pieces) };
}
