import { rollbackChecks } from "../changes/going-back.ts";
import { definitionOf } from "../changes/kinds.ts";
import { movedNames } from "../changes/net-effect.ts";
import { breaking, safe } from "../changes/result.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot, snapshotById } from "../metadata/snapshots.ts";
import { problem, problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { fieldsById, pathLabel } from "../schema/walk.ts";
import type { Finding, Step } from "../shapes/preview.ts";
import { type CheckOptions, verify } from "./data-checks.ts";

/** Verdicts that can be given only once all the changes of a commit are known. */

interface Planned {
  result: Scannable;
  steps: Step[];
  findings: Finding[];
}

/** A rollback is judged under the final schema, since a restore after it may be what makes it safe. */
export async function judgeRollback(
  { result, steps, findings }: Planned,
  options: CheckOptions,
): Promise<Finding[]> {
  const { metadata } = result;
  const index = findings.findLast(({ code }) => code === "rolled_back")?.change ?? -1;
  const [change, head] = [steps[index]?.change, currentSnapshot(metadata)];
  if (change?.op !== "rollback" || !head) return findings;
  const target = snapshotById(metadata, change.snapshotId);
  try {
    await verify(result, [head], rollbackChecks(metadata, target), options);
  } catch (error) {
    const refusals = [problemOf(error), problem("rollback_unsafe", { snapshotId: target.id })];
    return [
      ...findings.filter((finding) => finding.change !== index),
      ...refusals.map((refusal) => ({ change: index, verdict: "refused" as const, ...refusal })),
    ];
  }
  const { schemaId } = target;
  if (schemaId === null || schemaId === metadata.schema["schema-id"]) return findings;
  return [...findings, { change: index, ...safe(problem("rollback_keeps_schema", { schemaId })) }];
}

/** Readers see only the table before the commit and after it, so those two decide what breaks. */
export function judgeNetEffect(base: TableMetadata, { result, steps, findings }: Planned) {
  const refused = new Set(
    findings.flatMap((each) => (each.verdict === "refused" ? each.change : [])),
  );
  const judged = new Set<number>();
  const net = findings.map((finding): Finding => {
    const change = judged.has(finding.change) ? null : steps[finding.change]?.change;
    judged.add(finding.change);
    if (!change || finding.verdict !== "breaking") return finding;
    const breaks = definitionOf(change).breaksInTheEnd?.(change, base, result.metadata) ?? true;
    if (!breaks) return { change: finding.change, ...safe(problem("no_net_effect", {})) };
    // Readers know a column by the name that it had before the commit.
    const old = "fieldId" in change ? fieldsById(base.schema).get(change.fieldId) : undefined;
    return old && (finding.code === "renamed" || finding.code === "dropped")
      ? { ...finding, ...problem(finding.code, { column: pathLabel(old.path) }) }
      : finding;
  });

  const moved = movedNames(base, result.metadata).map(({ taker, old, losesValues }): Finding => {
    const fieldId = taker.field.id;
    const named = (step: Step, index: number) =>
      !refused.has(index) &&
      (step.op === "restore" ||
        (step.fieldId === fieldId && ["add", "rename", "undrop"].includes(step.op)));
    const params = { column: pathLabel(taker.path), fieldId, oldId: old.field.id };
    return {
      change: Math.max(steps.findLastIndex(named), 0),
      ...(losesValues
        ? breaking(problem("values_lost", params))
        : safe(problem("name_moved", params))),
    };
  });
  const isOutdone = ({ code, change }: Finding) =>
    code === "no_net_effect" && moved.some((each) => each.change === change);
  return [...net.filter((finding) => !isOutdone(finding)), ...moved];
}
