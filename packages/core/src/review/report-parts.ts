import { problem } from "../problems/problem.ts";
import { isPrimitive } from "../schema/walk.ts";
import type { Mention } from "../shapes/mentions.ts";
import type { Problem } from "../shapes/problem.ts";
import type { LostRows, Review, ReviewFinding } from "../shapes/review.ts";
import type { Cell, Field } from "../shapes/schema.ts";
import { lineOf, REVIEW_LEVELS, type ReviewEntry, type ReviewLevel } from "./entries.ts";

/** What every report says, whatever its format. */

export const levelLabel = (level: ReviewLevel | "ignored"): Problem =>
  problem(`report_${level}`, {});

/** Unjudged statements are counted even when there is none. */
export const countsOf = ({ summary }: Review): [label: Problem, count: number][] =>
  [...REVIEW_LEVELS, "ignored" as const].flatMap((level): [Problem, number][] =>
    summary[level] || level === "unjudged" ? [[levelLabel(level), summary[level]]] : [],
  );

export function scopeOf({ statements, tables, readers }: Review): Problem[] {
  const scope = problem("report_scope", { statements: statements.length, tables: tables.length });
  if (!readers) return [scope];
  const { problems, ...counts } = readers;
  return [scope, problem("report_searched", counts), ...problems];
}

/** Notes that are safe, and that a report of only what needs a look must still give. */
const NOTICES =
  /^(ignore_.*|qualifier_.*|engine_ignores|property_(near_miss|ignored|value_unknown))$/;

export const needsLook = ({ verdict, code }: ReviewFinding): boolean =>
  verdict !== "safe" || NOTICES.test(code);

export function adviceOf(
  { statements }: Review,
  { index }: ReviewEntry,
  { wayRound }: ReviewFinding,
): Problem[] {
  if (!wayRound) return [];
  const { advice, after } = wayRound;
  return after === null
    ? [advice]
    : [advice, problem("report_insert_after", { where: lineOf(statements, after, index) })];
}

const KINDS = {
  view: "report_view",
  "dbt-model": "report_dbt_model",
  "sql-file": "report_sql_file",
} as const;

/** A mention's kind, and the names by which it is found. */
export function describeMention({ kind, name, file, line }: Mention) {
  const place = [file ?? name, line ?? []].flat().join(":");
  return {
    kind: problem(KINDS[kind], {}),
    names: file === null || file === name ? [place] : [name, place],
  };
}

function cellText(cell: Cell, { type }: Field): string {
  if (cell === null) return "NULL";
  return isPrimitive(type) && type !== "string" && typeof cell !== "object"
    ? String(cell)
    : JSON.stringify(cell);
}

/** Rows as text, each column with its name and what it shows. Strings are in quotes. */
export function rowsText({ key, before, after, rows }: LostRows) {
  const columns = [
    ...(key ? [{ member: "key" as const, field: key, when: undefined }] : []),
    { member: "before" as const, field: before, when: problem("report_before", {}) },
    { member: "after" as const, field: after, when: problem("report_after", {}) },
  ];
  return {
    headings: columns.map(({ field, when }) => ({ name: field.name, when })),
    cells: rows.map((row) => columns.map(({ member, field }) => cellText(row[member], field))),
  };
}
