import type { TableMetadata } from "../metadata/model.ts";
import { NAME_MAPPING } from "../schema/name-mapping.ts";
import { fieldsById } from "../schema/walk.ts";
import type { ColumnCensus } from "../shapes/columns.ts";
import type { Evidence, Tally } from "./tally.ts";

/** Whether a file stores a field. Only a schema can say `outside`: statistics may be switched off. */
export type Presence = "stored" | "unknown" | "outside";

/** Every field of every retained schema, with the ids of itself and all that it has ever held. */
export function subtreesOf({ schemas }: TableMetadata): Map<number, number[]> {
  const subtrees = new Map<number, number[]>();
  for (const schema of schemas) {
    for (const [id, located] of fieldsById(schema)) {
      if (subtrees.has(id)) continue;
      subtrees.set(id, [id]);
      for (let up = located.parent; up; up = up.parent) subtrees.get(up.field.id)?.push(id);
    }
  }
  return subtrees;
}

export function presenceOf(
  { properties }: TableMetadata,
  { ids, schema }: Evidence,
  id: number,
  subtree: number[],
): Presence {
  if (subtree.some((each) => ids.has(each))) return "stored";
  // An imported file is matched by name, so it can hold a column that was added after it.
  if (!schema || NAME_MAPPING in properties) return "unknown";
  return fieldsById(schema).has(id) ? "unknown" : "outside";
}

const plus = (sum: number | null, count: number | undefined) =>
  count === undefined ? sum : (sum ?? 0) + count;

/** Sums tallies as they come, so that none need be held. */
export function startCensus(metadata: TableMetadata) {
  const totals = { dataFiles: 0, records: 0 };
  const counts = [...subtreesOf(metadata)]
    .sort(([a], [b]) => a - b)
    .map(([id, subtree]) => {
      const stored = { files: 0, bytes: null, filesUnknown: 0 };
      const column: ColumnCensus = {
        id,
        files: 0,
        bytes: null,
        nulls: null,
        filesUnknown: 0,
        stored,
      };
      return { column, subtree };
    });

  function add(tally: Tally): void {
    totals.dataFiles += tally.files;
    totals.records += tally.records;
    for (const { column, subtree } of counts) {
      const { id, stored } = column;
      column[tally.ids.has(id) ? "files" : "filesUnknown"] += tally.files;
      column.bytes = plus(column.bytes, tally.bytes.get(id));
      column.nulls = plus(column.nulls, tally.nulls.get(id));
      const presence = presenceOf(metadata, tally, id, subtree);
      if (presence !== "outside") {
        stored[presence === "stored" ? "files" : "filesUnknown"] += tally.files;
      }
      for (const each of subtree) stored.bytes = plus(stored.bytes, tally.bytes.get(each));
    }
  }
  return { add, result: () => ({ ...totals, columns: counts.map(({ column }) => column) }) };
}
