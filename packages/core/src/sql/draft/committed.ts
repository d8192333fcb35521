import type { SqlDialect } from "../../shapes/change.ts";
import { commentOut } from "../comments.ts";
import { isCode, tokensOf } from "../lexer.ts";
import { statementsOf, type WrittenStatement } from "../script.ts";

const codeOf = ({ tokens }: WrittenStatement) => `${tokens.map(({ text }) => text).join(" ")} `;

/**
 * What is left of a draft that was edited while `committed` was on its way. `isDoubtful` says that
 * a committed statement is no longer there as it was sent, so that what is left may repeat it.
 */
export function withoutCommitted(draft: string, committed: string, dialect?: SqlDialect) {
  if (draft === committed) return { sql: "", isDoubtful: false };
  const sent = statementsOf(committed, dialect);
  const unmatched = new Set(sent);
  const removed: [start: number, end: number][] = [];
  const extended: number[] = [];
  for (const statement of statementsOf(draft, dialect)) {
    const code = codeOf(statement);
    const source = [...unmatched].find((each) => code.startsWith(codeOf(each)));
    if (!source) continue;
    const more = statement.tokens[source.tokens.length];
    // The next statement may have been typed with no semicolon before it.
    if (more && !/^(alter|insert|select|call|create|comment)$/i.test(more.text)) {
      extended.push(statement.start);
      continue;
    }
    unmatched.delete(source);
    removed.push([statement.start, more?.start ?? statement.next]);
  }

  const comments = new Set(
    Array.from(tokensOf(committed, dialect), ({ kind, text }) => kind === "comment" && text),
  );
  const offsets: number[] = [];
  let sql = "";
  for (const token of tokensOf(draft, dialect)) {
    const { start, text } = token;
    while (removed[0] && removed[0][1] <= start) removed.shift();
    const isSent = (removed[0]?.[0] ?? Infinity) <= start || comments.has(text);
    if (isCode(token) && extended.includes(start)) offsets.push(sql.length);
    if (!isSent) sql += text;
  }
  // Such a statement holds all of a committed one, and would apply it again.
  const rest = offsets.reduceRight((text, offset) => commentOut(text, offset, dialect), sql);
  return { sql: rest.trim(), isDoubtful: unmatched.size > 0 };
}
