import { isJsonObject, type JsonObject } from "../../formats/json.ts";
import { MAIN, type TableMetadata } from "../../metadata/model.ts";
import { printSchema } from "../../metadata/schema-json.ts";
import { diffSchemas } from "../../schema/diff.ts";
import type { Schema } from "../../shapes/schema.ts";

/** The step from `base` to `next` as the REST protocol's requirements and updates. */
export function commitRequest(base: TableMetadata, next: TableMetadata, restsOnData: boolean) {
  const requirements: JsonObject[] = base.uuid
    ? [{ type: "assert-table-uuid", uuid: base.uuid }]
    : [];
  const updates: JsonObject[] = [];
  // Even a rollback was judged under this schema.
  requirements.push({
    type: "assert-current-schema-id",
    "current-schema-id": base.schema["schema-id"],
  });

  if (!base.schemas.includes(next.schema)) {
    requirements.push({
      type: "assert-last-assigned-field-id",
      "last-assigned-field-id": base.lastColumnId,
    });
    updates.push(
      {
        action: "add-schema",
        schema: printSchema(next.schema),
        "last-column-id": next.lastColumnId,
      },
      { action: "set-current-schema", "schema-id": -1 },
    );
  } else if (next.schema !== base.schema) {
    updates.push({ action: "set-current-schema", "schema-id": next.schema["schema-id"] });
  }

  const changed = Object.entries(next.properties).filter(
    ([key, value]) => base.properties[key] !== value,
  );
  const removals = Object.keys(base.properties).filter(
    (key) => !Object.hasOwn(next.properties, key),
  );
  if (changed.length)
    updates.push({ action: "set-properties", updates: Object.fromEntries(changed) });
  if (removals.length) updates.push({ action: "remove-properties", removals });

  const isMoved = next.currentSnapshotId !== base.currentSnapshotId;
  const exact = (id: string | null) => (id === null ? null : BigInt(id));
  if (isMoved || restsOnData) {
    requirements.push({
      type: "assert-ref-snapshot-id",
      ref: MAIN,
      "snapshot-id": exact(base.currentSnapshotId),
    });
  }
  if (isMoved) {
    const stored = isJsonObject(base.document.refs) ? base.document.refs[MAIN] : undefined;
    // The update replaces the whole ref, so its retention settings are repeated.
    const ref = {
      ...(isJsonObject(stored) && stored),
      type: "branch",
      "snapshot-id": exact(next.currentSnapshotId),
    };
    updates.push({ action: "set-snapshot-ref", "ref-name": MAIN, ...ref });
  }
  return { requirements, updates };
}

/** Whether a table shows the step from `base` to `next`, even if others have committed since. */
export function showsCommit(now: TableMetadata, base: TableMetadata, next: TableMetadata): boolean {
  const isNext = (schema: Schema) => !diffSchemas(schema, next.schema).length;
  const hasSchema = base.schemas.includes(next.schema)
    ? next.schema === base.schema || isNext(now.schema)
    : now.schemas.some(isNext);
  const lastLogged = base.snapshotLog.at(-1)?.timestampMs ?? 0;
  const heads = [
    base.currentSnapshotId,
    now.currentSnapshotId,
    ...now.snapshotLog.flatMap(({ snapshotId, timestampMs }) =>
      timestampMs > lastLogged ? snapshotId : [],
    ),
  ];
  return now.uuid === base.uuid && hasSchema && heads.includes(next.currentSnapshotId);
}
