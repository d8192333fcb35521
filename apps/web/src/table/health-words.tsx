import { pathLabel } from "@bergscope/core/pure";
import type { HealthCode, HealthFinding } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import type { Text } from "../i18n/text.ts";
import { FieldChip } from "../ui/field-chip.tsx";

/** "Many small files" */
export const healthTitle = (code: HealthCode, { t }: Text): string => t(`health.titles.${code}`);

/** "Small files" */
export const healthLabel = (code: HealthCode, { t }: Text): string => t(`health.labels.${code}`);

export const NamedField = ({ fieldId, path }: { fieldId: number; path: string[] }) => (
  <>
    <FieldChip id={fieldId} /> <code>{pathLabel(path)}</code>
  </>
);

/** "9,140 for 6,200 data files", to stand under the finding's title. */
export function healthEvidence(finding: HealthFinding, text: Text): ReactNode {
  const { t, rich, format } = text;
  function firstOf<Item>([item, ...others]: Item[], words: (item: Item) => ReactNode) {
    const first = item && words(item);
    return others.length ? rich("health.evidence.andMore", { first, count: others.length }) : first;
  }
  switch (finding.code) {
    case "dropped_values":
      return firstOf(finding.columns, (column) => <NamedField {...column} />);
    case "small_files":
      return finding.mergeable
        ? t("health.evidence.small", {
            count: finding.mergeable.files,
            size: format.limit(finding.threshold.bytes),
          })
        : t("health.evidence.smallOnAverage", {
            count: finding.dataFiles,
            size: format.bytes(finding.averageBytes),
          });
    case "delete_files":
      return t("health.evidence.deletes", {
        deletes: format.count(finding.deleteFiles),
        count: finding.dataFiles,
      });
    case "many_manifests":
      return t("health.evidence.manifests", {
        count: finding.manifests,
        needed: format.count(finding.needed),
      });
    case "many_snapshots":
      return t("health.evidence.snapshots", {
        count: finding.expirable,
        total: format.count(finding.snapshots),
      });
    case "metadata_files_kept":
      return t("health.evidence.versions", { count: finding.versions });
    case "old_spec_files":
      return t("health.evidence.oldSpec", {
        files: format.count(finding.files),
        total: format.count(finding.dataFiles),
      });
    case "stale_branches":
      return firstOf(finding.branches, ({ name, lastCommitMs }) =>
        rich("health.evidence.branch", { name, date: text.format.date(lastCommitMs) }),
      );
  }
}
