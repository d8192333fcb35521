import type { Change, Preview, Step } from "@bergscope/core/shapes";
import { appendStatements } from "../../sql-editor/script-text.ts";
import { rewrite, type StatementRewrite } from "./rewrite.ts";
import { amended, type Slot, shifted, slotsOf, without } from "./slots.ts";
import type { Binding, LeftOut } from "./store.ts";

/** The table that a script is revised for. */
export interface Target {
  lastColumnId: number;
  judge(changes: Change[]): Promise<Pick<Preview, "steps" | "findings">>;
}

export interface Revision {
  sql: string;
  leftOut: LeftOut[];
}

type Script = Pick<Binding, "sql" | "steps">;

/** Leaves out what is refused, one change at a time, since a refused add shifts the later ids. */
async function settle(target: Target, wanted: Slot[]) {
  const leftOut: LeftOut[] = [];
  const refused: Slot[] = [];
  for (let slots = wanted; ; ) {
    const { steps, findings } = await target.judge(slots.map(({ change }) => change));
    const index = steps.findIndex(({ verdict }) => verdict === "refused");
    const step = steps[index];
    if (!step) return { slots, steps, leftOut, refused };
    leftOut.push({ step, findings: findings.filter(({ change }) => change === index) });
    const rest = without(slots, index, target.lastColumnId);
    refused.push(...slots.filter((slot) => !rest.some((kept) => kept.step === slot.step)));
    slots = rest;
  }
}

type Settled = Awaited<ReturnType<typeof settle>>;

function revised(sql: string, bound: Script, settled: Settled, removed: number[] = []): Revision {
  const { slots, steps, leftOut, refused } = settled;
  const rewrites: StatementRewrite[] = bound.steps.map(() => "untouched");
  for (const step of [...slotsOf(bound.steps).map((slot) => slot.step), ...removed])
    if (step !== undefined) rewrites[step] = "removed";
  for (const { step } of refused) if (step !== undefined) rewrites[step] = "refused";
  const added = slots.flatMap(({ step }, index) => {
    const statement = steps[index]?.sql ?? null;
    if (step === undefined) return statement ?? [];
    rewrites[step] = { sql: statement };
    return [];
  });
  return { sql: appendStatements(rewrite(sql, bound, rewrites), added), leftOut };
}

/** Adds changes to a script. One on its own amends an earlier change where nothing is refused for it. */
export async function withChanges(target: Target, script: Script, changes: Change[]) {
  const slots = slotsOf(script.steps);
  const [only] = changes.length === 1 ? changes : [];
  const folded = only && amended(slots, only, target.lastColumnId);
  const tried = folded && (await settle(target, folded));
  if (tried && !tried.leftOut.length) return revised(script.sql, script, tried);
  const settled = await settle(target, [...slots, ...changes.map((change) => ({ change }))]);
  // Changes that were asked for together are not made by halves.
  if (settled.leftOut.length) return { sql: script.sql, leftOut: settled.leftOut };
  return revised(script.sql, script, settled);
}

export async function withoutSteps(
  target: Target,
  script: Script,
  isUnwanted: (step: Step, index: number) => boolean,
) {
  const removed = script.steps.flatMap((step, index) => (isUnwanted(step, index) ? [index] : []));
  const slots = removed.reduceRight((rest, step) => {
    const index = rest.findIndex((slot) => slot.step === step);
    return index < 0 ? rest : without(rest, index, target.lastColumnId);
  }, slotsOf(script.steps));
  return revised(script.sql, script, await settle(target, slots), removed);
}

/** The script in today's names, for the same fields that it was written for. */
export async function rebased(target: Target, sql: string, binding: Binding) {
  const slots = shifted(slotsOf(binding.steps), binding.lastColumnId, target.lastColumnId);
  return revised(sql, binding, await settle(target, slots));
}
