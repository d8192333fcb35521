import type { TablePlace } from "../../catalog/catalog.ts";
import { peekFolder } from "../../catalog/folder/peek.ts";
import { healthFromMetadata } from "../../inspect/health/from-metadata.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { currentSnapshot, totalsOf } from "../../metadata/snapshots.ts";
import type { InventoryTable } from "../../shapes/inventory.ts";
import type { Storage } from "../../storage/storage.ts";
import { columnNames, type NamedColumn } from "./column-names.ts";

/** All that is kept of a table's metadata. */
export interface TableDigest {
  summary: InventoryTable["summary"];
  /** Differs for each version of the table. */
  version: string;
  columns: NamedColumn[];
  /** No change of its schema or layout is later. Undefined if it retains none. */
  changedByMs: number | undefined;
}

function changedBy(metadata: TableMetadata): number | undefined {
  const { schemas, snapshots, lastUpdatedMs } = metadata;
  // A snapshot names its schema, but neither the default spec nor the sort order.
  const mayBeResorted = metadata.sortOrders.length > 1 || metadata.defaultSortOrderId > 1;
  if (metadata.specs.length > 1 || mayBeResorted) return lastUpdatedMs;
  if (schemas.length < 2) return undefined;
  const current = metadata.schema["schema-id"];
  let [firstUse, lastOther] = [lastUpdatedMs, 0];
  for (const { schemaId, timestampMs } of snapshots) {
    if (schemaId === current) firstUse = Math.min(firstUse, timestampMs);
    else lastOther = Math.max(lastOther, timestampMs);
  }
  const hasReturned = lastOther > firstUse || schemas.some((each) => each["schema-id"] > current);
  return hasReturned ? lastUpdatedMs : firstUse;
}

export function digestOf(metadata: TableMetadata): TableDigest {
  const { formatVersion, lastUpdatedMs: lastCommitMs, uuid, metadataLog } = metadata;
  const totals = totalsOf(currentSnapshot(metadata));
  const findings = healthFromMetadata(metadata, Date.now());
  return {
    summary: { formatVersion, lastCommitMs, totals, findings },
    version: [uuid, lastCommitMs, metadataLog.at(-1)?.file].join(),
    columns: columnNames(metadata),
    changedByMs: changedBy(metadata),
  };
}

/** Null for a table that fails. The caller reads that one itself, which gives the cause. */
export async function digestFolders(storage: Storage, places: (TablePlace | undefined)[]) {
  const digests: (TableDigest | null)[] = [];
  // One at a time, so that each table's JSON is garbage before the collector next runs.
  for (const place of places)
    digests.push(
      place
        ? await peekFolder(storage, place)
            .then(digestOf)
            .catch(() => null)
        : null,
    );
  return digests;
}
