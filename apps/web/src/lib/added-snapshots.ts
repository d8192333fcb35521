import type { Version } from "@bergscope/core/shapes";

/** The branches that a version committed to. A commit to `main` alone goes without saying. */
export function namedBranches({ snapshots }: Pick<Version, "snapshots">): string[] {
  const names = [...new Set(snapshots.flatMap(({ branches }) => branches))];
  return names.some((name) => name !== "main") ? names : [];
}

export const versionThatAdded = (versions: readonly Version[], snapshotId: string | null) =>
  versions.find(({ snapshots }) => snapshots.some(({ id }) => id === snapshotId));
