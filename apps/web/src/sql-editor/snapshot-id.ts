import { startsWith, statementsOf } from "@bergscope/core/pure";

const BEFORE_AN_ID = /(version as of|as of version)$/;
const TAKES_AN_ID = /^(rollback_to|set_current)_snapshot$/i;

/** The script with a snapshot's id wherever its number stands for that snapshot. */
export function withSnapshotId(sql: string, number: string, id: string): string {
  const places = statementsOf(sql).flatMap((statement) => {
    const words = statement.tokens.map(({ text }) => text.toLowerCase());
    const isCall = startsWith(statement, "call") || words.includes("execute");
    const takesId = isCall && words.some((word) => TAKES_AN_ID.test(word));
    return statement.tokens.filter(
      ({ text }, at) =>
        [number, `'${number}'`].includes(text) &&
        (takesId || BEFORE_AN_ID.test(words.slice(Math.max(at - 3, 0), at).join(" "))),
    );
  });
  return places.reduceRight(
    (text, { start, end }) => text.slice(0, start) + id + text.slice(end),
    sql,
  );
}
