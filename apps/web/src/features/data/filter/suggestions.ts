import {
  ancestryOf,
  endsInProse,
  fieldsById,
  type Located,
  pathLabel,
  sparkPath,
  tokensOf,
} from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";

const MOST = 50;

export interface Suggestions {
  /** The stretch of the text that a choice replaces. */
  start: number;
  end: number;
  columns: Located[];
}

/** The dotted name that ends at the caret, or runs on past it. */
function nameAt(text: string, caret: number) {
  let name = { start: 0, end: 0 };
  for (const { kind, text: token, start, end, isClosed } of tokensOf(text)) {
    const isPart = kind === "word" || kind === "quoted-name" || token === ".";
    if (!isPart && start >= caret) break;
    name = isPart ? { ...name, end: isClosed ? end : caret } : { start: end, end };
  }
  return name;
}

/** The columns whose name, or a part of it, starts with what is being typed. */
export function suggestionsAt(
  text: string,
  caret: number,
  schema: Schema,
  isAsked = false,
): Suggestions | undefined {
  const { start, end } = nameAt(text, caret);
  const typed = text.slice(start, caret);
  if ((!typed && !isAsked) || start > caret || endsInProse(text.slice(0, caret), "spark")) return;
  const wanted = `.${typed.replaceAll("`", "").toLowerCase()}`;
  const columns = [...fieldsById(schema).values()].filter(
    (located) =>
      `.${pathLabel(located.path).toLowerCase()}`.includes(wanted) &&
      // An item of a list or map is named by a subscript.
      ancestryOf(located).every(({ role }) => role === "field"),
  );
  const isFinished = columns.every(({ path }) => sparkPath(path) === text.slice(start, end));
  return isFinished || /^\d/.test(typed)
    ? undefined
    : { start, end, columns: columns.slice(0, MOST) };
}
