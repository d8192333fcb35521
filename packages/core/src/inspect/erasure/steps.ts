import type { Table } from "../../catalog/table.ts";
import { problem } from "../../problems/problem.ts";
import type { Erasure, ErasureStep } from "../../shapes/erasure.ts";
import type { Problem } from "../../shapes/problem.ts";
import { statementOf } from "../../sql/dialects/spark/print.ts";
import { mayDeleteFiles } from "../health/settings.ts";
import { call, sparkNameOf } from "../spark-calls.ts";
import { type Branch, branchStep, dataFilesOf, mayMerge, remedyFor } from "./branch-steps.ts";
import { expiryStep, keepsHistory } from "./expiry-step.ts";
import type { Survey } from "./survey.ts";
import type { Target } from "./target.ts";

const MERGES = "commit.manifest-merge.enabled";
const SHORT_LOG = {
  "write.metadata.delete-after-commit.enabled": "true",
  "write.metadata.previous-versions-max": "1",
};

const step = (statements: string[], purpose: Problem, ...costs: Problem[]): ErasureStep => ({
  statements,
  purpose,
  costs,
});

/** The steps that remove what was found. Those that can be undone come first. */
export function stepsFor(
  table: Table,
  target: Target,
  found: Survey,
  now: number,
): Pick<Erasure, "steps" | "warnings"> {
  const { metadata, pointer } = table;
  if (!found.holders.list().length) return { steps: [], warnings: [] };
  if (!mayDeleteFiles(metadata))
    return { steps: [], warnings: [problem("erase_shared_files", {})] };

  const name = sparkNameOf(table);
  const set = (key: string, value: string | null) =>
    statementOf({ op: "property", key, value }, name);
  const restore = (key: string) => set(key, metadata.properties[key] ?? null);
  const held = [...metadata.refs].filter(([, { snapshotId }]) => found.keeping.has(snapshotId));
  const warnings: Problem[] = [];
  const branches: Branch[] = [];
  const tags: ErasureStep[] = [];
  for (const [refName, ref] of held) {
    if (ref.type === "tag") {
      const change = { op: "drop-ref", type: "tag", name: refName } as const;
      const drop = statementOf({ op: "ref", change }, name);
      tags.push(
        step([drop], problem("erase_drop_tag", { tag: refName }), problem("erase_cost_tag", {})),
      );
      continue;
    }
    const manifests = found.lists.get(ref.snapshotId) ?? [];
    const branch = { name: refName, manifests, remedy: remedyFor(refName, manifests) };
    branches.push(branch);
    if (branch.remedy !== "move-on" && keepsHistory(ref))
      warnings.push(problem("erase_second_round", { branch: refName }));
    if (branch.remedy === "rewrite" && !(dataFilesOf(branch) && metadata.currentSnapshotId))
      warnings.push(problem("erase_nothing_to_rewrite", { branch: refName }));
  }

  const steps = branches.map((branch) => branchStep(name, branch));
  const isMerging = metadata.properties[MERGES]?.toLowerCase() !== "false";
  if (isMerging && branches.some((branch) => mayMerge(metadata, branch))) {
    steps.unshift(step([set(MERGES, "false")], problem("erase_pause_merging", {})));
    steps.push(step([restore(MERGES)], problem("erase_resume_merging", {})));
  }
  const expiry = {
    released: held.map(([refName]) => refName),
    takesAllHistory: branches.some(({ remedy }) => remedy !== "move-on"),
    removesSchemas: target.defaultSchemaIds.size > 0,
  };
  steps.push(...tags, expiryStep(name, metadata, found, expiry, now));
  // A rewrite's own summary would name the partitions that it removes.
  const namesPartitions = Number(metadata.properties["write.summary.partition-limit"]) > 0;
  if (found.holders.has("metadata") || (namesPartitions && target.specIds.size)) {
    const shorten = Object.entries(SHORT_LOG).map(([key, value]) => set(key, value));
    const statements = [...shorten, ...Object.keys(SHORT_LOG).reverse().map(restore)];
    steps.push(
      step(statements, problem("erase_metadata_log", {}), problem("erase_cost_metadata_log", {})),
    );
  }
  if (pointer.alternatives?.length) warnings.push(problem("erase_shared_folder", {}));
  else {
    const cost = problem("erase_cost_orphans", { location: metadata.location });
    steps.push(step([call(name, "remove_orphan_files")], problem("erase_orphans", {}), cost));
  }
  return { steps, warnings };
}
