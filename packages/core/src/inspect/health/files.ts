import type { HealthFindingOf } from "../../shapes/health.ts";
import { rated } from "./severity.ts";

/** Findings about files, whether their counts come from a summary or from the manifests. */

export const SMALL_FILES = { files: 20, share: 0.25 };
const DELETE_FILES = { files: 10, share: 0.1 };

const reaches = (count: number, dataFiles: number, { files, share }: typeof SMALL_FILES) =>
  count >= files && count >= share * dataFiles;

type SmallFiles = HealthFindingOf<"small_files">;

export function smallFiles(
  evidence: Pick<SmallFiles, "dataFiles" | "averageBytes" | "mergeable">,
  bytes: number,
): SmallFiles | undefined {
  const count = evidence.mergeable?.files ?? evidence.dataFiles;
  if (!reaches(count, evidence.dataFiles, SMALL_FILES)) return undefined;
  const threshold = { ...SMALL_FILES, bytes };
  return { ...rated("small_files", count, threshold.files), threshold, ...evidence };
}

export function deleteFiles(
  dataFiles: number,
  count: number,
): HealthFindingOf<"delete_files"> | undefined {
  if (!reaches(count, dataFiles, DELETE_FILES)) return undefined;
  const threshold = DELETE_FILES;
  return {
    ...rated("delete_files", count, threshold.files),
    threshold,
    dataFiles,
    deleteFiles: count,
  };
}
