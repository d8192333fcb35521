import type { ManifestFile } from "../../manifests/model.ts";
import { MAIN, type TableMetadata } from "../../metadata/model.ts";
import { findSnapshot } from "../../metadata/snapshots.ts";
import { activeFields, defaultSortOrder } from "../../metadata/specs.ts";
import { latestField } from "../../schema/walk.ts";
import type { CountedFiles, Overview } from "../../shapes/overview.ts";
import { aheadOfMain, branchRetention, refExpiryMs } from "../health/retention.ts";
import { liveCount } from "../tree/nodes.ts";

const withColumn =
  ({ schemas }: TableMetadata) =>
  <Field extends { sourceIds: number[] }>({ sourceIds: [fieldId = 0], ...field }: Field) => ({
    ...field,
    fieldId,
    path: latestField(schemas, fieldId)?.path ?? [],
  });

/** The live files of these manifests, as their list counts them. */
export function listedFiles(manifests: ManifestFile[]): number | null {
  const sum = manifests.reduce((all, { files }) => all + (liveCount(files) ?? Number.NaN), 0);
  return Number.isNaN(sum) ? null : sum;
}

/** `manifests` are the live data manifests, if their list could be read. */
export function specsOf(
  metadata: TableMetadata,
  manifests: ManifestFile[] | undefined,
  counted: CountedFiles | undefined,
): Overview["specs"] {
  return metadata.specs
    .map((spec) => {
      const files = counted
        ? (counted.specs.find(({ specId }) => specId === spec.id)?.files ?? 0)
        : manifests && listedFiles(manifests.filter(({ specId }) => specId === spec.id));
      return {
        specId: spec.id,
        isCurrent: spec.id === metadata.defaultSpecId,
        fields: activeFields(spec).map(withColumn(metadata)),
        files: files ?? null,
      };
    })
    .filter(({ isCurrent, files }) => isCurrent || files !== 0)
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || b.specId - a.specId);
}

export const sortFieldsOf = (metadata: TableMetadata): Overview["sortFields"] =>
  defaultSortOrder(metadata).fields.map(withColumn(metadata));

/** Main, the other branches and then the tags, each newest first. */
export function refsOf(metadata: TableMetadata): Overview["refs"] {
  const ahead = aheadOfMain(metadata);
  const timeOf = (id: string) => findSnapshot(metadata, id)?.timestampMs ?? 0;
  const rank = ({ name, type }: Overview["refs"][number]) =>
    name === MAIN ? 0 : type === "branch" ? 1 : 2;
  return [...metadata.refs]
    .map(([name, ref]) => {
      const { type, snapshotId } = ref;
      return {
        name,
        type,
        snapshotId,
        sequenceNumber: findSnapshot(metadata, snapshotId)?.sequenceNumber ?? null,
        ahead: type === "branch" ? ahead(snapshotId) : null,
        expiresMs: refExpiryMs(metadata, name, ref),
        keeps: type === "branch" ? branchRetention(metadata, ref) : null,
      };
    })
    .sort((a, b) => rank(a) - rank(b) || timeOf(b.snapshotId) - timeOf(a.snapshotId));
}
