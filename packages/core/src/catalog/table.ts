import { murmur128Hex } from "../formats/hash.ts";
import { printJson } from "../formats/json.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { activeFields } from "../metadata/specs.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { toUtf8 } from "../schema/bytes.ts";
import { typeLabel } from "../schema/types.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableDetail } from "../shapes/table.ts";
import { type Placement, pathResolver, relativeTo } from "../storage/paths.ts";
import { confined } from "../storage/routed.ts";
import { TableFiles } from "../storage/table-files.ts";
import type { Pointer, TableHandle } from "./catalog.ts";

/** A table at the version that was current when it was opened. */
export interface Table extends Scannable {
  handle: TableHandle;
  pointer: Pointer;
}

/** The table's own place, then those of the tables whose files it shares. */
export function placementsOf(
  { folder, original }: TableHandle,
  { location }: TableMetadata,
): Placement[] {
  return [{ folder, location }, ...(original?.placements ?? [])];
}

export const allowedFor = (handle: TableHandle): string[] => [
  ...handle.allowed,
  ...(handle.original?.allowed ?? []),
];

export async function openTable(handle: TableHandle): Promise<Table> {
  const pointer = await handle.current();
  const { metadata } = pointer;
  const [placements, allowed] = [placementsOf(handle, metadata), allowedFor(handle)];
  const resolve = pathResolver(placements, allowed);
  const storage = confined(handle.storage, [...placements.map(({ folder }) => folder), ...allowed]);
  const files = new TableFiles({
    storage,
    cache: handle.cache,
    resolve,
    scope: `${metadata.uuid}`,
  });
  return { handle: { ...handle, storage }, pointer, metadata, files };
}

/** Writers that only append may still spell the schema differently, such as in another order of keys. */
function meaningOf(schema: Schema) {
  const fields = [...fieldsById(schema).values()].map(({ field, parent }) => [
    [parent?.field.id, field.id, field.name, field.required, typeLabel(field.type), field.doc],
    [field["initial-default"], field["write-default"]],
  ]);
  return [schema["schema-id"], schema["identifier-field-ids"]?.toSorted() ?? [], fields];
}

/** What an edit relies on: a digest of the table and its schema, then the snapshot. */
export function baseOf({ uuid, schema, lastColumnId, currentSnapshotId }: TableMetadata): string {
  // The whole schema, since after a reset an id may come to mean another one.
  const digest = murmur128Hex(toUtf8(printJson([uuid, meaningOf(schema), lastColumnId])));
  return `${digest.slice(0, 20)}_${currentSnapshotId ?? "none"}`;
}

export const sameSchemaBase = (left: string, right: string): boolean =>
  left.split("_")[0] === right.split("_")[0];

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
    rehearsalOf: original
      ? { namespace: original.namespace, name: original.name, schemaId: original.schemaId }
      : null,
    notices: pointer.notices,
    alternatives: (pointer.alternatives ?? []).map(
      ({ file, metadata: { uuid, lastUpdatedMs } }) => ({ file, uuid, lastUpdatedMs }),
    ),
  };
}
