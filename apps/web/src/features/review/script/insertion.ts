import { statementsOf } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";

/** The edits that put SQL on a line of its own, after the statement in which `offset` lies. */
export function insertionAfter(sql: string, offset: number, added: string, dialect: SqlDialect) {
  const statement = statementsOf(sql, dialect).findLast(({ start }) => start <= offset);
  if (!statement) return [];
  const { end, next } = statement;
  // A comment on its last line stays with it, and another statement there moves down.
  const rest = /^[ \t]*(--.*)?(?=\n|$)/.exec(sql.slice(next))?.[0];
  const closed = added.trim().replace(/;?$/, ";");
  return [
    ...(next === end ? [{ from: end, insert: ";" }] : []),
    { from: next + (rest?.length ?? 0), insert: `\n${closed}${rest === undefined ? "\n" : ""}` },
  ];
}
