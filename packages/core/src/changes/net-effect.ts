import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot, findSchema, totalsOf } from "../metadata/snapshots.ts";
import { NAME_MAPPING } from "../schema/name-mapping.ts";
import { fieldIdsOf, fieldsById, type Located } from "../schema/walk.ts";

/** False only where the metadata shows that no row has a value in the field. */
export function mayHoldValues(metadata: TableMetadata, { field }: Located): boolean {
  if (totalsOf(currentSnapshot(metadata)).records === 0) return false;
  if (field["initial-default"] !== undefined || metadata.properties[NAME_MAPPING]) return true;
  const writtenUnder = new Set(metadata.snapshots.map(({ schemaId }) => schemaId));
  // An expired snapshot's files may be live, so only an id that is newer than every write counts.
  return [...writtenUnder].some((schemaId) => {
    const schema = findSchema(metadata, schemaId);
    return !schema || [...fieldIdsOf(schema)].some((id) => id >= field.id);
  });
}

const nameKey = ({ parent, field }: Located) => `${parent?.field.id} ${field.name.toLowerCase()}`;

/** The fields that end up with a name that another field had, each with that one. */
export function movedNames(base: TableMetadata, result: TableMetadata) {
  const before = fieldsById(base.schema);
  const after = fieldsById(result.schema);
  // Only a field that lost its name can have passed it on.
  const left = [...before.values()].filter(
    ({ field }) => after.get(field.id)?.field.name !== field.name,
  );
  if (!left.length) return [];
  const holders = new Map(left.map((old) => [nameKey(old), old]));
  return [...after.values()].flatMap((taker) => {
    const { id } = taker.field;
    const old = holders.get(nameKey(taker));
    const own = before.get(id);
    if (!old || (own && nameKey(own) === nameKey(taker))) return [];
    const isEmpty = id > base.lastColumnId || !mayHoldValues(base, taker);
    return [{ taker, old, losesValues: isEmpty && mayHoldValues(base, old) }];
  });
}
