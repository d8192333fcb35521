import type { Table } from "../catalog/table.ts";
import { propertiesAfter } from "../changes/consequences.ts";
import { metadataAt } from "../metadata/checkpoint.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { schemaById } from "../metadata/snapshots.ts";
import { problem } from "../problems/problem.ts";
import { diffSchemas } from "../schema/diff.ts";
import { fieldIdsOf } from "../schema/walk.ts";
import type { Dialect, Script } from "../shapes/change.ts";
import type { Difference } from "../shapes/difference.ts";
import { stepsTo } from "../sql/export/between.ts";
import { scriptOf } from "../sql/export/script.ts";
import { rehearsedSteps } from "./rehearsed/steps.ts";
import { TableNames } from "./table-names.ts";

export function diffVersions({ metadata }: Table, fromId: number, toId: number): Difference[] {
  return diffSchemas(schemaById(metadata, fromId), schemaById(metadata, toId));
}

/** The highest field id that had been given out while a schema was current. */
function lastColumnIdAt(metadata: TableMetadata, schemaId: number): number {
  if (schemaId === metadata.schema["schema-id"]) return metadata.lastColumnId;
  return metadata.schemas
    .filter((schema) => schema["schema-id"] <= schemaId)
    .flatMap((schema) => [...fieldIdsOf(schema)])
    .reduce((a, b) => Math.max(a, b), 0);
}

/**
 * The script that takes a table from one of its schemas to another. From where a rehearsal copy
 * began to where it is now, that is all that was rehearsed, but for inserted rows.
 */
export function exportDiff(table: Table, fromId: number, toId: number, dialect: Dialect): Script {
  const { metadata, handle } = table;
  const [from, to] = [schemaById(metadata, fromId), schemaById(metadata, toId)];
  const start = handle.original?.schemaId === fromId ? handle.original : undefined;
  const lastColumnId = start?.lastColumnId ?? lastColumnIdAt(metadata, fromId);
  const isRehearsal = start !== undefined && to === metadata.schema;
  const original = isRehearsal && start.checkpoint && metadataAt(metadata, start.checkpoint);
  const { properties } = propertiesAfter(metadata, from);
  const { steps, warnings } = original
    ? rehearsedSteps({ ...original, schema: from, lastColumnId }, metadata)
    : {
        // Metadata does not say which spec and properties went with an old schema, so today's stand in.
        steps: stepsTo({ ...metadata, schema: from, lastColumnId, properties }, to),
        warnings: isRehearsal ? [problem("export_lacks_settings", {})] : [],
      };
  return scriptOf(steps, new TableNames(table).exported, dialect, warnings);
}
