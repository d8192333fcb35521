import { merged, type PendingChange, pendingOf, shifted, without } from "../../changes/pending.ts";
import { problem } from "../../problems/problem.ts";
import { pathLabel } from "../../schema/walk.ts";
import type { Change } from "../../shapes/change.ts";
import type { Finding, Preview, Step } from "../../shapes/preview.ts";
import { appendStatements } from "../script.ts";
import { type PlannedScript, rewrite, type StatementRewrite } from "./rewrite.ts";

/** A refused change that is not in the script, or only as a comment. */
export interface LeftOut {
  step: Step;
  findings: Finding[];
}

/** The table that a script is revised for. */
export interface DraftTarget {
  lastColumnId: number;
  judge(changes: Change[]): Promise<Pick<Preview, "steps" | "findings">>;
}

interface Revision {
  sql: string;
  leftOut: LeftOut[];
}

/** The table no longer knows what a missing field was called, but the script does. */
function withColumnName(finding: Finding, meant: Step | undefined): Finding {
  const { fieldId } = finding.params;
  if (finding.code !== "field_not_found" || !meant?.fieldId || meant.fieldId !== fieldId)
    return finding;
  return { ...finding, ...problem("column_gone", { column: pathLabel(meant.path), fieldId }) };
}

/** Leaves out what is refused, one change at a time, since a refused add shifts the later ids. */
async function settle(target: DraftTarget, wanted: PendingChange[], script: PlannedScript) {
  const leftOut: LeftOut[] = [];
  const refused: PendingChange[] = [];
  for (let pending = wanted; ; ) {
    const { steps, findings } = await target.judge(pending.map(({ change }) => change));
    // What the script's dialect has no statement for can stay only as it was written.
    const unwritable = findings.filter(
      ({ code, change }) =>
        code === "engine_cannot" &&
        steps[change]?.sql !== script.steps[pending[change]?.step ?? -1]?.sql,
    );
    const index = steps.findIndex(
      ({ verdict }, at) => verdict === "refused" || unwritable.some(({ change }) => change === at),
    );
    const found = steps[index];
    if (!found) return { pending, steps, leftOut, refused };
    const step = { ...found, verdict: "refused" as const };
    const reasons = found.verdict === "refused" ? findings : unwritable;
    const own = reasons.flatMap((each) =>
      each.change === index ? { ...each, verdict: "refused" as const } : [],
    );
    const meant = script.steps[pending[index]?.step ?? -1];
    leftOut.push({ step, findings: own.map((finding) => withColumnName(finding, meant)) });
    const rest = without(pending, index, target.lastColumnId, false);
    const gone = pending.filter((each) => !rest.some((kept) => kept.step === each.step));
    const cause = problem("needs_refused_column", { column: pathLabel(step.path) });
    for (const each of gone) {
      const written = each === pending[index] ? undefined : script.steps[each.step ?? -1];
      const finding = { ...cause, change: index, verdict: "refused" as const };
      if (written) leftOut.push({ step: { ...written, verdict: "refused" }, findings: [finding] });
    }
    refused.push(...gone);
    pending = rest;
  }
}

type Settled = Awaited<ReturnType<typeof settle>>;

function revised(
  sql: string,
  bound: PlannedScript,
  settled: Settled,
  removed: number[] = [],
): Revision {
  const { pending, steps, leftOut, refused } = settled;
  const rewrites: StatementRewrite[] = bound.steps.map(() => "untouched");
  for (const step of [...pendingOf(bound.steps).map((each) => each.step), ...removed])
    if (step !== undefined) rewrites[step] = "removed";
  for (const { step } of refused) if (step !== undefined) rewrites[step] = "refused";
  const added = pending.flatMap(({ step }, index) => {
    const statement = steps[index]?.sql ?? null;
    if (step === undefined) return statement ?? [];
    rewrites[step] = { sql: statement };
    return [];
  });
  return { sql: appendStatements(rewrite(sql, bound, rewrites), added, bound.sqlDialect), leftOut };
}

/** Adds changes to a script. One on its own amends an earlier change where nothing is refused for it. */
export async function withChanges(target: DraftTarget, script: PlannedScript, changes: Change[]) {
  const pending = pendingOf(script.steps);
  const [only] = changes.length === 1 ? changes : [];
  const folded = only && merged(pending, only, target.lastColumnId);
  const tried = folded && (await settle(target, folded, script));
  if (tried && !tried.leftOut.length) return revised(script.sql, script, tried);
  const settled = await settle(
    target,
    [...pending, ...changes.map((change) => ({ change }))],
    script,
  );
  // Changes that were asked for together are not made by halves.
  if (settled.leftOut.length) return { sql: script.sql, leftOut: settled.leftOut };
  return revised(script.sql, script, settled);
}

export async function withoutSteps(
  target: DraftTarget,
  script: PlannedScript,
  isUnwanted: (step: Step, index: number) => boolean,
) {
  const removed = script.steps.flatMap((step, index) => (isUnwanted(step, index) ? [index] : []));
  const pending = removed.reduceRight((rest, step) => {
    const index = rest.findIndex((each) => each.step === step);
    return index < 0 ? rest : without(rest, index, target.lastColumnId);
  }, pendingOf(script.steps));
  return revised(script.sql, script, await settle(target, pending, script), removed);
}

/** The script in today's names, for the same fields that it was written for. */
export async function rebased(
  target: DraftTarget,
  sql: string,
  binding: PlannedScript & { lastColumnId: number },
) {
  const pending = shifted(pendingOf(binding.steps), binding.lastColumnId, target.lastColumnId);
  return revised(sql, binding, await settle(target, pending, binding));
}
