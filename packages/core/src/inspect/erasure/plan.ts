import type { Table } from "../../catalog/table.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { problem } from "../../problems/problem.ts";
import type { Erasure } from "../../shapes/erasure.ts";
import type { Problem } from "../../shapes/problem.ts";
import { asComment } from "../../sql/comments.ts";
import { ancestry } from "../health/retention.ts";
import { sparkScript } from "../spark-calls.ts";
import { stepsFor } from "./steps.ts";
import { type Survey, type SurveyOptions, survey } from "./survey.ts";
import { type Target, targetOf } from "./target.ts";

function refsKeeping(metadata: TableMetadata, keeping: Set<string>): Erasure["refs"] {
  return [...metadata.refs].flatMap(([name, { type, snapshotId }]): Erasure["refs"] => {
    if (keeping.has(snapshotId)) return [{ name, type, through: "head" }];
    const history = type === "branch" ? [...ancestry(metadata, snapshotId)] : [];
    return history.some(({ id }) => keeping.has(id)) ? [{ name, type, through: "history" }] : [];
  });
}

function doubtsOf({ unreadable, lateWriteMs, checked }: Survey): Problem[] {
  const late = new Date(lateWriteMs ?? Number.NaN).toJSON()?.replace(/T.*/, "") ?? lateWriteMs;
  return [
    ...(unreadable.length ? [problem("erase_incomplete", { files: unreadable.length })] : []),
    ...(late === null ? [] : [problem("erase_still_written", { date: late })]),
    ...(checked.unopened ? [problem("erase_unopened", { files: checked.unopened })] : []),
  ];
}

const limitsOf = ({ path, specIds }: Target): Problem[] => [
  problem("erase_limit_copies", {}),
  ...(specIds.size ? [problem("erase_limit_folders", {})] : []),
  problem(path ? "erase_limit_names" : "erase_forgotten", {}),
  problem("erase_limit_orphans", {}),
];

function scriptOf(table: Table, { steps, warnings }: Pick<Erasure, "steps" | "warnings">): string {
  if (!steps.length) return "";
  const comments = (notes: Problem[]) => notes.map(({ message }) => asComment(message));
  const blocks = [
    comments(warnings),
    ...steps.map(({ purpose, costs, statements }) => [
      ...comments([purpose, ...costs]),
      ...statements,
    ]),
  ];
  const body = blocks.filter(({ length }) => length).map((lines) => lines.join("\n"));
  return `${sparkScript(table, body.join("\n\n"))}\n`;
}

/** Where a dropped field's values remain, and the Spark SQL that removes them. Writes nothing. */
export async function planErasure(
  table: Table,
  fieldId: number,
  options: SurveyOptions,
  now = Date.now(),
): Promise<Erasure> {
  const target = targetOf(table.metadata, fieldId);
  const found = await survey(table, target, options);
  const { steps, warnings: obstacles } = stepsFor(table, target, found, now);
  const warnings = [...doubtsOf(found), ...obstacles];
  return {
    fieldId,
    path: target.path,
    holders: found.holders.list(),
    snapshotIds: [...found.keeping],
    refs: refsKeeping(table.metadata, found.keeping),
    steps,
    script: scriptOf(table, { steps, warnings }),
    warnings,
    limits: limitsOf(target),
    checked: found.checked,
    isComplete: !found.unreadable.length,
    unreadable: found.unreadable,
  };
}
