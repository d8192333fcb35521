import type { ManifestFile } from "../../manifests/model.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import type { HealthFindingOf } from "../../shapes/health.ts";
import type { Overview } from "../../shapes/overview.ts";
import { settingOf } from "./settings.ts";
import { rated } from "./severity.ts";

/** Iceberg's own writers start to merge manifests at 100. */
const MANY_MANIFESTS = { manifests: 100, factor: 2 };
const OLD_SPEC = { files: 1 };

/** A manifest holds files of one spec and one kind, so each such group is merged by itself. */
export function manyManifests(
  metadata: TableMetadata,
  list: ManifestFile[],
): HealthFindingOf<"many_manifests"> | undefined {
  const target = Math.max(1, settingOf(metadata, "commit.manifest.target-size-bytes"));
  const groups = new Map<string, { specId: number; count: number; bytes: number }>();
  for (const { specId, content, length } of list) {
    const { count = 0, bytes = 0 } = groups.get(`${specId} ${content}`) ?? {};
    groups.set(`${specId} ${content}`, { specId, count: count + 1, bytes: bytes + length });
  }
  const specIds = new Set<number>();
  let needed = 0;
  for (const { specId, count, bytes } of groups.values()) {
    const enough = Math.min(count, Math.max(1, Math.ceil(bytes / target)));
    needed += enough;
    if (enough < count) specIds.add(specId);
  }
  const [manifests, threshold] = [list.length, MANY_MANIFESTS];
  if (manifests <= threshold.manifests || manifests < threshold.factor * needed) return undefined;
  return {
    ...rated("many_manifests", manifests, threshold.manifests),
    threshold,
    manifests,
    needed,
    specIds: [...specIds].sort((a, b) => a - b),
  };
}

export function oldSpecFiles(
  specs: Overview["specs"],
): HealthFindingOf<"old_spec_files"> | undefined {
  const sum = (some: typeof specs) =>
    some.reduce((all, { files }) => all + (files ?? Number.NaN), 0);
  const old = specs.filter(({ isCurrent }) => !isCurrent);
  const [files, dataFiles] = [sum(old), sum(specs)];
  if (Number.isNaN(dataFiles) || files < OLD_SPEC.files) return undefined;
  return {
    ...rated("old_spec_files", files, OLD_SPEC.files),
    threshold: OLD_SPEC,
    dataFiles,
    files,
    specIds: old.map(({ specId }) => specId),
  };
}
