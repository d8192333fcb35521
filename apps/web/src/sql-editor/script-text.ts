/** What can be told about a script without parsing it. */

const PIECES =
  /'(?:[^'\\]|\\[\s\S])*(?:'|$)|"(?:[^"\\]|\\[\s\S])*(?:"|$)|`[^`]*(?:`|$)|(--[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$))/g;

/** The script with its comments turned into spaces, so that offsets stay as they are. */
export const withoutComments = (sql: string): string =>
  sql.replace(PIECES, (piece, comment) => (comment ? " ".repeat(piece.length) : piece));

/** The same without strings and quoted names either. */
const bareCode = (sql: string) =>
  withoutComments(sql).replace(PIECES, (piece) => "_".repeat(piece.length));

/** All that comes before the last CREATE TABLE, which starts a script of its own. */
export function beforeCreate(sql: string): string {
  const last = [...bareCode(sql).matchAll(/(^|;)\s*(create\s+table)\b/gi)].at(-1);
  return last ? sql.slice(0, last.index + last[0].length - (last[2]?.length ?? 0)) : sql;
}

/** Whether the text ends inside a string or a comment. */
export function endsInProse(sql: string): boolean {
  const last = [...`${sql}x`.matchAll(PIECES)].at(-1);
  return !!last && last.index + last[0].length > sql.length && !last[0].startsWith("`");
}

/** The parts of the name of the table that the first ALTER or INSERT is about; none without one. */
export function tableNamedIn(sql: string): string[] {
  const path = /^[\s;]*(?:alter\s+table|insert\s+into)\s+((?:`[^`]+`|"[^"]+"|[^\s`"(])+)/i.exec(
    withoutComments(sql),
  )?.[1];
  return (path?.match(/`[^`]+`|"[^"]+"|[^.]+/g) ?? []).map((part) =>
    part.replace(/^[`"]|[`"]$/g, ""),
  );
}

/** Adds statements at the end, closing the last one if its semicolon is missing. */
export function appendStatements(sql: string, statements: readonly string[]): string {
  if (!statements.length) return sql;
  const code = withoutComments(sql).trimEnd();
  const closed =
    code && !code.endsWith(";") ? `${sql.slice(0, code.length)};${sql.slice(code.length)}` : sql;
  return [closed.trimEnd(), ...statements].filter(Boolean).join("\n");
}

/** Each statement with the comments before it, without its semicolon. */
export function splitStatements(sql: string): string[] {
  return [...bareCode(sql).matchAll(/[^;]+/g)]
    .map(({ 0: { length }, index }) => sql.slice(index, index + length))
    .filter((statement) => withoutComments(statement).trim());
}

/** Turns the statement that holds this offset into comments. */
export function commentOut(sql: string, offset: number): string {
  const code = bareCode(sql);
  const after = code.slice(0, offset).lastIndexOf(";") + 1;
  const start = after + code.slice(after).search(/\S|$/);
  const end = code.indexOf(";", offset) + 1 || sql.length;
  // What follows on its last line must stay code.
  const rest = sql.slice(end).replace(/^[ \t]*(?=\S)/, "\n");
  return sql.slice(0, start) + sql.slice(start, end).replace(/^|(?<=\n|\r(?!\n))/g, "-- ") + rest;
}
