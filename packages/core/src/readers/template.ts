/** A table as dbt's Jinja names it: `source(source, name)`, `ref(name)` or `this`. */
export type RelationCall =
  | { kind: "source"; source: string; name: string }
  | { kind: "ref"; name: string }
  | { kind: "this" };

/** Stands where a template puts text that is not known. To the lexer it is part of a word. */
export const UNKNOWN = "\uE000";

// A quote straight after the opening is more likely the end of a string, as in `LIKE '{%'`.
const TAG = /\{#(?!')[\s\S]*?#\}|\{%[-+]?\s*\w[\s\S]*?%\}|\{\{(?!')[\s\S]*?\}\}|\$\{[^{}\n]*\}/g;
const ARGUMENT = /\s*(?:\w+\s*=\s*)?['"]([^'"]+)['"]\s*/.source;
const CALL = new RegExp(`\\b(source|ref)\\s*\\(${ARGUMENT}(?:,${ARGUMENT})?`, "g");
const VERSION = /,\s*v(?:ersion)?\s*=\s*['"][^'"]*['"]/g;
/** A file may hold several such blocks, with no semicolon between them. */
const BLOCK_END = /^\{%[-+\s]*end(?:macro|snapshot|test)\b/;
const THIS = /^\{\{[-\s]*this[-\s]*\}\}$/;

function callsIn(tag: string): RelationCall[] {
  if (tag.startsWith("{#")) return [];
  if (THIS.test(tag)) return [{ kind: "this" }];
  return [...tag.replace(VERSION, "").matchAll(CALL)].map(([, kind, first = "", second]) =>
    kind === "source" && second
      ? { kind, source: first, name: second }
      : { kind: "ref", name: second ?? first },
  );
}

/** SQL with its Jinja and `${…}` masked, line for line, and the calls in them by their offsets. */
export function maskTemplate(text: string) {
  const calls: { at: number; call: RelationCall }[] = [];
  const sql = text.replace(TAG, (tag: string, at: number) => {
    calls.push(...callsIn(tag).map((call) => ({ at, call })));
    const givesText = /^(\$|\{\{(?![-\s]*config\b))/.test(tag);
    const masked = tag.replace(/[^\n]/g, givesText ? UNKNOWN : " ");
    return BLOCK_END.test(tag) ? `;${masked.slice(1)}` : masked;
  });
  return { sql, calls };
}
