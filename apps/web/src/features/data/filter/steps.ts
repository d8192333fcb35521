import type { Scan } from "@bergscope/core/shapes";
import type { Counted } from "../../../api/scan.ts";

/** The steps that have reasons. The result follows them. */
export const STEPS = ["manifests", "files", "row-groups"] as const;
export type Step = (typeof STEPS)[number];

export const stepNamed = (name: string | undefined) => STEPS.find((step) => step === name);

/** Whether every file that may match was read to its end. */
export const isWhole = (counted: Counted | undefined): boolean =>
  counted?.next === null && !counted.unreadable.length;

/** How many a step began with, and how many it had after each of its tests. */
export function figuresOf(step: Step, scan?: Scan, counted?: Counted): number[] | undefined {
  if (step === "row-groups") return counted && [counted.rowGroups.total, counted.rowGroups.matched];
  if (!scan) return undefined;
  if (step === "manifests") return [scan.manifests.total, scan.manifests.matched];
  const { total, inPartitions, matched } = scan.files;
  return [total, ...([total, matched].includes(inPartitions) ? [] : [inPartitions]), matched];
}

/** The first step that is known to have left nothing. */
export function emptiedAt(scan?: Scan, counted?: Counted): Step | "result" | undefined {
  if (!scan) return undefined;
  if (!scan.manifests.matched) return "manifests";
  if (!scan.files.matched) return "files";
  if (!isWhole(counted)) return undefined;
  return !counted?.rowGroups.matched ? "row-groups" : counted.count ? undefined : "result";
}

/** The texts that name a step's parts. ORC has stripes where Parquet has row groups. */
export function wordsFor(counted: Counted | undefined) {
  if (!counted?.stripes) return "row-groups";
  return counted.stripes === counted.rowGroups.total ? "stripes" : "mixed";
}

export const nameOf = (step: Step, counted: Counted | undefined) =>
  step === "row-groups" ? wordsFor(counted) : step;
