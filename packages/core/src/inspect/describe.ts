import { SANDBOX } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { baseOf } from "../metadata/base.ts";
import { hasChangedSince } from "../metadata/checkpoint.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { activeFields } from "../metadata/specs.ts";
import type { TableDetail } from "../shapes/table.ts";
import { relativeTo } from "../storage/paths.ts";

export function describeTable({ handle, pointer, metadata }: Table): TableDetail {
  const spec = metadata.specs.find(({ id }) => id === metadata.defaultSpecId);
  const { original, folder } = handle;
  return {
    ...handle.entry,
    writable: pointer.readOnlyReason === null,
    base: baseOf(metadata),
    formatVersion: metadata.formatVersion,
    uuid: metadata.uuid,
    folder,
    location: metadata.location,
    metadataFile: relativeTo(folder, pointer.file) ?? pointer.file,
    currentSchemaId: metadata.schema["schema-id"],
    currentSnapshotId: metadata.currentSnapshotId,
    schema: metadata.schema,
    schemaIds: metadata.schemas.map((schema) => schema["schema-id"]),
    lastColumnId: metadata.lastColumnId,
    partitionFields: (spec ? activeFields(spec) : []).flatMap(({ name, transform, sourceIds }) =>
      sourceIds.map((sourceId) => ({ name, transform, sourceId })),
    ),
    refs: [...metadata.refs].map(([name, ref]) => ({ name, ...ref })),
    totals: totalsOf(currentSnapshot(metadata)),
    readOnlyReason: pointer.readOnlyReason,
    capabilities: {
      insert: !handle.isManaged,
      catalogCommit: handle.isManaged,
      resetAndDelete: handle.entry.source === SANDBOX,
    },
    rehearsalOf: original
      ? {
          catalog: original.catalog,
          namespace: original.namespace,
          name: original.name,
          schemaId: original.schemaId,
          snapshotId: original.snapshotId,
          hasChanged:
            original.schemaId !== metadata.schema["schema-id"] ||
            !original.checkpoint ||
            hasChangedSince(metadata, original.checkpoint),
        }
      : null,
    notices: pointer.notices,
    alternatives: (pointer.alternatives ?? []).map(
      ({ file, metadata: { uuid, lastUpdatedMs } }) => ({ file, uuid, lastUpdatedMs }),
    ),
  };
}
