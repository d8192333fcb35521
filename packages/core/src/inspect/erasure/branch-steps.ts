import { partsOf, type QualifiedName } from "../../catalog/names.ts";
import { MAIN, type TableMetadata } from "../../metadata/model.ts";
import { problem } from "../../problems/problem.ts";
import type { ErasureStep } from "../../shapes/erasure.ts";
import { sparkPath, sparkString } from "../../sql/dialects/spark/text.ts";
import { settingOf } from "../health/settings.ts";
import { call, options } from "../spark-calls.ts";
import type { Searched } from "./manifest-search.ts";

/** The least that frees a branch's current snapshot of the values. */
export type Remedy = "rewrite" | "rewrite-manifests" | "move-on";

export interface Branch {
  name: string;
  manifests: Searched[];
  remedy: Remedy;
}

const isMixed = ({ isHolder, liveFiles }: Searched) => isHolder && liveFiles > 0;

export function remedyFor(name: string, manifests: Searched[]): Remedy {
  if (manifests.some(({ namesHolder }) => namesHolder)) return "rewrite";
  const mixed = manifests.filter(isMixed);
  // Any commit lets go of the manifests that have no live file.
  if (!mixed.length) return "move-on";
  // Spark rewrites only main's manifests, and leaves alone one that is the only one of its kind.
  const live = manifests.filter(({ liveFiles }) => liveFiles);
  const hasSibling = (one: Searched) =>
    live.some((each) => each !== one && each.specId === one.specId && each.content === one.content);
  return name === MAIN && mixed.every(hasSibling) ? "rewrite-manifests" : "rewrite";
}

export const dataFilesOf = ({ manifests }: Branch): number =>
  manifests.reduce((sum, each) => sum + (each.content === "data" ? each.liveFiles : 0), 0);

/** Whether a rewrite's commit may merge its new manifests with those of the files that it removes. */
export function mayMerge(metadata: TableMetadata, { manifests, remedy }: Branch): boolean {
  // There may be as many new manifests as old ones.
  const bytes = 2 * manifests.reduce((sum, { length }) => sum + length, 0);
  return (
    remedy === "rewrite" &&
    (2 * (manifests.length + 1) >= settingOf(metadata, "commit.manifest.min-count-to-merge") ||
      bytes >= settingOf(metadata, "commit.manifest.target-size-bytes"))
  );
}

export function branchStep(table: QualifiedName, branch: Branch): ErasureStep {
  const { name, manifests, remedy } = branch;
  const parts = partsOf(table);
  const into = sparkPath(name === MAIN ? parts : [...parts, `branch_${name}`]);
  const emptyCommit = `INSERT INTO ${into} SELECT * FROM ${sparkPath(parts)} WHERE false;`;
  if (remedy === "move-on")
    return {
      statements: [emptyCommit],
      purpose: problem("erase_move_on", { branch: name }),
      costs: [],
    };
  if (remedy === "rewrite-manifests") {
    const specIds = new Set(manifests.filter(isMixed).map(({ specId }) => specId));
    const calls = [...specIds].map((id) => call(table, "rewrite_manifests", `spec_id => ${id}`));
    const purpose = problem("erase_rewrite_manifests", { branch: name });
    return { statements: [...calls, emptyCommit], purpose, costs: [] };
  }
  const onBranch = name === MAIN ? [] : [`branch => ${sparkString(name)}`];
  const rewrite = call(
    table,
    "rewrite_data_files",
    ...onBranch,
    options({ "rewrite-all": "true" }),
  );
  // A rewrite drops only the delete files that are older than the last commit, and while it drops
  // deletion vectors it looks at no manifest but theirs.
  const hasDeletes = manifests.some(
    (each) => each.content === "deletes" && (each.namesHolder || isMixed(each)),
  );
  const isTwice = hasDeletes && manifests.some(({ hasVectors }) => hasVectors);
  const statements = [
    ...(hasDeletes ? [emptyCommit] : []),
    rewrite,
    ...(isTwice ? [rewrite] : []),
    emptyCommit,
  ];
  return {
    statements,
    purpose: problem("erase_rewrite", { branch: name }),
    costs: [
      problem("erase_cost_rewrite", { files: dataFilesOf(branch) }),
      ...(isTwice ? [problem("erase_cost_rewrite_twice", {})] : []),
    ],
  };
}
