import { splitStatements, startsWith, statementsOf } from "@bergscope/core/pure";
import type { SnapshotInfo } from "@bergscope/core/shapes";
import type { Lesson } from "../lesson.ts";

type Snapshots = readonly Pick<SnapshotInfo, "id" | "sequenceNumber">[];

const PLACEHOLDER = /\{\{snapshot (\d+)\}\}/g;

export const hasPlaceholder = (sql: string) => sql.search(PLACEHOLDER) >= 0;

export const withSnapshotIds = (sql: string, snapshots: Snapshots): string =>
  sql.replace(
    PLACEHOLDER,
    (placeholder, number) =>
      snapshots.find(({ sequenceNumber }) => sequenceNumber === Number(number))?.id ?? placeholder,
  );

export const withSnapshotNumbers = (sql: string): string => sql.replace(PLACEHOLDER, "$1");

/** The inverse of `withSnapshotIds`, so that edited SQL still holds once the table is rebuilt with other ids. */
export const withPlaceholders = (sql: string, snapshots: Snapshots): string =>
  sql.replace(/\b\d+\b/g, (digits) => {
    const snapshot = snapshots.find(({ id }) => id === digits);
    return snapshot ? `{{snapshot ${snapshot.sequenceNumber}}}` : digits;
  });

const codeOf = (sql: string) =>
  JSON.stringify(
    statementsOf(sql).map(({ tokens }) =>
      tokens.map(({ kind, text }) => (kind === "word" ? text.toLowerCase() : text)),
    ),
  );

/** Whether two scripts differ only in spacing, comments, or letter case outside quotes. */
export const isSameSql = (one: string, other: string) => codeOf(one) === codeOf(other);

export const isQuery = (statement: string) =>
  statementsOf(statement).some((each) => startsWith(each, "select"));

/** The statements of a script that are commits. */
const commitsIn = (sql: string): string[] =>
  splitStatements(sql).filter((statement) => !isQuery(statement));

/** The commits that build a step's table. They are the lesson's own, whatever a learner ran. */
export function commitsBefore({ steps }: Lesson, index: number): string[] {
  let commits: string[] = [];
  for (const [at, { setup, sql, facts, kind }] of steps.slice(0, index + 1).entries()) {
    if (setup !== undefined) commits = commitsIn(setup);
    const isCommitted = facts.verdict !== "refused" && kind !== "review";
    if (at < index && isCommitted) commits.push(...commitsIn(sql));
  }
  return commits;
}
