import type { HealthCode, HealthFinding } from "../../shapes/health.ts";

/** Values that should be gone come first, then what slows queries, then what only takes space. */
const RANKS: Record<HealthCode, number> = {
  dropped_values: 6,
  small_files: 5,
  delete_files: 5,
  many_manifests: 4,
  many_snapshots: 3,
  metadata_files_kept: 2,
  stale_branches: 1,
  old_spec_files: 0,
};

/** The code's rank, and a fraction that grows with how far the measure is past its threshold. */
export const rated = <Code extends HealthCode>(code: Code, measure: number, threshold: number) => ({
  code,
  severity: RANKS[code] + 1 - threshold / Math.max(measure, threshold),
});

export const worstFirst = (findings: (HealthFinding | undefined)[]): HealthFinding[] =>
  findings.filter((finding) => finding !== undefined).sort((a, b) => b.severity - a.severity);
