import type { Table } from "../catalog/table.ts";
import { findSchema } from "../metadata/snapshots.ts";
import { isSameSchema } from "../schema/diff.ts";
import { fieldIdsOf } from "../schema/walk.ts";

function areRelated(a: Table, b: Table): boolean {
  if (a.metadata.uuid !== null && a.metadata.uuid === b.metadata.uuid) return true;
  const [one, other] = [a.handle.original ?? a.handle.entry, b.handle.original ?? b.handle.entry];
  if (one.id && other.id) return one.id === other.id;
  // A copy that release 0.1.0 made knows its original by name only.
  return one.name === other.name && `${one.namespace}` === `${other.namespace}`;
}

/**
 * The field ids that mean the same column in both tables. Since a copy was made each has given out
 * ids of its own, so only those of the schemas that both have count.
 */
export function sharedFieldIds(a: Table, b: Table): Set<number> {
  const ids = new Set<number>();
  for (const schema of areRelated(a, b) ? a.metadata.schemas : []) {
    const twin = findSchema(b.metadata, schema["schema-id"]);
    if (twin && isSameSchema(schema, twin)) for (const id of fieldIdsOf(schema)) ids.add(id);
  }
  return ids;
}
