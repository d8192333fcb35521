import type { TableName } from "../catalog/catalog.ts";
import { publishVersion } from "../catalog/folder/table.ts";
import { allowedFor, placementsOf, type Table } from "../catalog/table.ts";
import { isWritePath } from "../changes/create.ts";
import { checkpointOf } from "../metadata/checkpoint.ts";
import { commitTime } from "../metadata/updates.ts";
import type { TableEntry } from "../shapes/table.ts";
import { folderSafe, freeNamespace, type Sandbox } from "./sandbox.ts";

/** A name in the first namespace of rehearsals where it is free. */
export async function rehearsalName(sandbox: Sandbox, name: string): Promise<TableName> {
  const wanted = { namespace: ["rehearsal"], name: folderSafe(name) };
  return { ...wanted, namespace: freeNamespace(wanted, await sandbox.list()) };
}

/**
 * A sandbox table that shares a table's files and writes only its own. An engine pointed at it
 * cannot touch the original either: it has its own location, no write paths and no garbage collection.
 */
export async function rehearse(sandbox: Sandbox, { handle, metadata }: Table): Promise<TableEntry> {
  const { id, catalog, namespace, name } = handle.entry;
  const kept = Object.entries(metadata.properties).filter(([key]) => !isWritePath(key));
  const properties = { ...Object.fromEntries(kept), "gc.enabled": "false" };
  const start = handle.original ?? {
    ...{ id, catalog, namespace, name },
    schemaId: metadata.schema["schema-id"],
    lastColumnId: metadata.lastColumnId,
    snapshotId: metadata.currentSnapshotId,
    checkpoint: checkpointOf({ ...metadata, properties }),
  };
  const original = {
    ...start,
    placements: placementsOf(handle, metadata),
    allowed: allowedFor(handle),
  };
  const copy = sandbox.unstored(await rehearsalName(sandbox, start.name), original);
  await publishVersion(copy.storage, copy.folder, 1, {
    ...metadata,
    uuid: crypto.randomUUID(),
    location: copy.folder,
    lastUpdatedMs: commitTime(metadata, Date.now()),
    properties,
    // Engines delete the files in this log after a commit, whatever gc.enabled says.
    metadataLog: [],
  });
  await sandbox.store([copy]);
  return copy.entry;
}
