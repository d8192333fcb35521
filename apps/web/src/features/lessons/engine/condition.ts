import { startsWith, statementsOf } from "@bergscope/core/pure";

/** The WHERE of a script's last SELECT, as written. */
export function lastCondition(sql: string): string | undefined {
  const tokens = statementsOf(sql).findLast((each) => startsWith(each, "select"))?.tokens ?? [];
  const words = tokens.map(({ text }) => text.toLowerCase());
  const hasLimit = words.at(-2) === "limit" && /^\d+$/.test(words.at(-1) ?? "");
  const at = words.indexOf("where");
  return at < 0 ? undefined : sql.slice(tokens[at + 1]?.start, tokens.at(hasLimit ? -3 : -1)?.end);
}

/** The numbers that a condition asks of a column, if it only compares that column with one. */
export function soughtRange(condition: string, column: string) {
  const [, name, sign = "", digits] =
    /^(\w+)\s*([<>]=?|=)\s*(-?\d+(?:\.\d+)?)$/.exec(condition) ?? [];
  if (name?.toLowerCase() !== column.toLowerCase()) return undefined;
  const value = Number(digits);
  return {
    value,
    from: sign.startsWith("<") ? -Infinity : value,
    to: sign.startsWith(">") ? Infinity : value,
  };
}
