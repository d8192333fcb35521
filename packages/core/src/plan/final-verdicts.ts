import { rollbackChecks } from "../changes/going-back.ts";
import { definitionOf } from "../changes/kinds.ts";
import { namesLosingValues } from "../changes/net-effect.ts";
import { breaking, safe } from "../changes/result.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot, snapshotById } from "../metadata/snapshots.ts";
import { problem, problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { pathLabel } from "../schema/walk.ts";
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
    return breaks ? finding : { change: finding.change, ...safe(problem("no_net_effect", {})) };
  });

  const lost = namesLosingValues(base, result.metadata).map(({ added, old }): Finding => {
    const fieldId = added.field.id;
    const isAccepted = (index: number) => !refused.has(index);
    const givesName = (step: Step, index: number) =>
      step.fieldId === fieldId && (step.op === "add" || step.op === "rename") && isAccepted(index);
    const params = { column: pathLabel(added.path), fieldId, oldId: old.field.id };
    const change = Math.max(steps.findLastIndex(givesName), 0);
    return { change, ...breaking(problem("values_lost", params)) };
  });
  const isOutdone = ({ code, change }: Finding) =>
    code === "no_net_effect" && lost.some((loss) => loss.change === change);
  return [...net.filter((finding) => !isOutdone(finding)), ...lost];
}
