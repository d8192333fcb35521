import type { StoredField } from "../formats/stored.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { schemaAtCommit } from "../metadata/snapshots.ts";
import { isPromotion, typeLabel } from "../schema/types.ts";
import { childrenOf } from "../schema/walk.ts";
import type { Field } from "../shapes/schema.ts";
import { isSameName } from "./projection.ts";

const [MISSING, RENAMED, MOVED] = [10_000, 100, 1];

/** How far a file's columns are from a schema's fields: infinitely, if it cannot have written them. */
function distance(fields: Field[], columns: StoredField[], inStruct = true): number {
  const byId = new Map(fields.map((field) => [field.id, field]));
  let total = (fields.length - columns.length) * MISSING;
  for (const [index, column] of columns.entries()) {
    // Ids at the very top belong to metadata columns, such as row lineage.
    if ((column.id ?? 0) > 2147483447) {
      total += MISSING;
      continue;
    }
    const field = inStruct ? byId.get(column.id ?? -1) : fields[index];
    const type = field && typeLabel(field.type);
    if (!type || isPromotion(type, column.type) || isPromotion(column.type, type)) return Infinity;
    if (inStruct && !isSameName(column.name, field.name)) total += RENAMED;
    if (fields[index] !== field) total += MOVED;
    if (type === "variant") continue;
    total += distance(childrenOf(field.type), column.children, type === "struct");
  }
  return total;
}

const distances = new WeakMap<StoredField[], WeakMap<Field[], number>>();

/**
 * The schema that a file was written under, judged by its own ids, names and types. Its manifest
 * is no witness: a merged one mixes eras. The commit that added it only decides between equals.
 */
export function eraOf(
  metadata: TableMetadata,
  entry: ManifestEntry,
  columns: StoredField[],
): number | null {
  const committed = schemaAtCommit(metadata, entry);
  const known = distances.get(columns) ?? new WeakMap<Field[], number>();
  distances.set(columns, known);
  let best: { id: number | null; distance: number } = { id: null, distance: Infinity };
  const likelyFirst = metadata.schemas.toSorted(
    (a, b) => Number(b["schema-id"] === committed) - Number(a["schema-id"] === committed),
  );
  for (const schema of likelyFirst) {
    const own = known.get(schema.fields) ?? distance(schema.fields, columns);
    known.set(schema.fields, own);
    if (own < best.distance) best = { id: schema["schema-id"], distance: own };
    if (own === 0) break;
  }
  return best.id;
}
