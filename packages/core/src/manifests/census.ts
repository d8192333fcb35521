import type { TableMetadata } from "../metadata/model.ts";
import { NAME_MAPPING } from "../schema/name-mapping.ts";
import { eachField, fieldIdsOf } from "../schema/walk.ts";
import type { ColumnCensus } from "../shapes/columns.ts";
import type { Schema } from "../shapes/schema.ts";
import { type Evidence, type FileGroupTotals, plus } from "./tally.ts";

/** Whether a file stores a field. Only a schema can say `outside`: statistics may be switched off. */
export type Presence = "stored" | "unknown" | "outside";

const knownSubtrees = new WeakMap<Schema[], Map<number, number[]>>();

/** Every field of every retained schema, with the ids of itself and all that it has ever held. */
export function subtreesOf({ schemas }: TableMetadata): ReadonlyMap<number, number[]> {
  const known = knownSubtrees.get(schemas);
  if (known) return known;
  const subtrees = new Map<number, number[]>();
  const ancestors = new Map<number | undefined, number[]>();
  for (const schema of schemas) {
    eachField(schema, ({ id }, parent) => {
      if (subtrees.has(id)) return;
      const line = [id, ...(ancestors.get(parent?.id) ?? [])];
      ancestors.set(id, line);
      subtrees.set(id, []);
      for (const each of line) subtrees.get(each)?.push(id);
    });
  }
  knownSubtrees.set(schemas, subtrees);
  return subtrees;
}

export function presenceOf(
  { properties }: TableMetadata,
  { columns, schema }: Evidence,
  id: number,
  subtree: number[],
): Presence {
  if (subtree.some((each) => columns.has(each))) return "stored";
  // An imported file is matched by name, so it can hold a column that was added after it.
  if (!schema || NAME_MAPPING in properties) return "unknown";
  return fieldIdsOf(schema).has(id) ? "unknown" : "outside";
}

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

  function add(tally: FileGroupTotals): void {
    totals.dataFiles += tally.files;
    totals.records += tally.records;
    for (const { column, subtree } of counts) {
      const { id, stored } = column;
      const sums = tally.columns.get(id);
      column[sums ? "files" : "filesUnknown"] += tally.files;
      column.bytes = plus(column.bytes, sums?.bytes);
      column.nulls = plus(column.nulls, sums?.nulls);
      const presence = presenceOf(metadata, tally, id, subtree);
      if (presence !== "outside") {
        stored[presence === "stored" ? "files" : "filesUnknown"] += tally.files;
      }
      for (const each of subtree) stored.bytes = plus(stored.bytes, tally.columns.get(each)?.bytes);
    }
  }
  return { add, result: () => ({ ...totals, columns: counts.map(({ column }) => column) }) };
}
