import type { Table } from "../catalog/table.ts";
import { schemaById } from "../metadata/snapshots.ts";
import { diffSchemas } from "../schema/diff.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Dialect, Script } from "../shapes/change.ts";
import type { Difference } from "../shapes/difference.ts";
import { editsBetween } from "../sql/export/between.ts";
import { scriptOf } from "../sql/export/script.ts";
import { checkAccepted } from "./commit.ts";
import { type ChangeRequest, planChanges } from "./plan.ts";

/** A rehearsal's script is meant for the original. */
const targetOf = ({ handle }: Table) => handle.original ?? handle.entry;

export function diffVersions({ metadata }: Table, fromId: number, toId: number): Difference[] {
  return diffSchemas(schemaById(metadata, fromId), schemaById(metadata, toId));
}

/** The script that takes a table from one of its schemas to another. */
export function exportDiff(table: Table, fromId: number, toId: number, dialect: Dialect): Script {
  const { metadata } = table;
  const earlier = metadata.schemas.filter((schema) => schema["schema-id"] <= fromId);
  const lastColumnId = earlier
    .flatMap((schema) => [...fieldsById(schema).keys()])
    .reduce((a, b) => Math.max(a, b), 0);
  const edits = editsBetween(
    schemaById(metadata, fromId),
    schemaById(metadata, toId),
    lastColumnId,
  );
  return scriptOf(edits, targetOf(table), dialect);
}

export async function exportChanges(
  table: Table,
  request: ChangeRequest,
  dialect: Dialect,
): Promise<Script> {
  const plan = await planChanges(table, request);
  checkAccepted(plan);
  return scriptOf(plan.edits, targetOf(table), dialect);
}
