import type { FileGroup } from "../../manifests/file-groups.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { hasLiterals } from "../../schema/types.ts";
import { ancestryOf, fieldIdsOf, fieldsById, isPrimitive, pathLabel } from "../../schema/walk.ts";
import type { OldSchema } from "../../shapes/column-time.ts";
import type { Schema } from "../../shapes/schema.ts";

const METRICS = "write.metadata.metrics";
/** Iceberg's default for how many columns get statistics unasked. */
const INFERRED_COLUMNS = 100;
const WIDE_TYPES: unknown[] = ["long", "double"];

/** The fields for which a writer of this schema can be expected to keep statistics. */
function measuredIn({ properties }: TableMetadata, schema: Schema): number[] {
  const fields = [...fieldsById(schema).values()];
  const usual = properties[`${METRICS}.default`];
  const most = Number(properties[`${METRICS}.max-inferred-column-defaults`] ?? INFERRED_COLUMNS);
  const unlisted = usual ?? (fields.length > most ? "none" : "counts");
  return fields.flatMap((located) => {
    const { id, type } = located.field;
    const mode = properties[`${METRICS}.column.${pathLabel(located.path)}`] ?? unlisted;
    const isPlain = ancestryOf(located).every(({ role }) => role === "field");
    const hasStatistics = isPrimitive(type) && hasLiterals(type) && isPlain;
    return hasStatistics && mode.trim().toLowerCase() !== "none" ? id : [];
  });
}

/** What the statistics of some files show against the schema that they were committed under. */
export function oldSchemaOf(
  metadata: TableMetadata,
  schema: Schema,
  { ids, narrow: narrowFiles }: Pick<FileGroup, "ids" | "narrow">,
): OldSchema | undefined {
  const fields = fieldsById(schema);
  const others = metadata.schemas
    .filter((other) => other !== schema)
    .sort((a, b) => b["schema-id"] - a["schema-id"]);
  const earlier = others.filter((other) => other["schema-id"] < schema["schema-id"]);
  const isNarrowIn = (other: Schema, id: number) =>
    ["int", "float"].some((type) => type === fieldsById(other).get(id)?.field.type);
  const dropped = ids.filter(
    (id) =>
      !fields.has(id) &&
      !fieldIdsOf(metadata.schema).has(id) &&
      others.some((other) => fieldIdsOf(other).has(id)),
  );
  const narrow = ids.filter(
    (id, place) =>
      narrowFiles[place] &&
      WIDE_TYPES.includes(fields.get(id)?.field.type) &&
      earlier.some((other) => isNarrowIn(other, id)),
  );
  const stated = new Set(ids);
  const lackedIn = (other: Schema) => measuredIn(metadata, other).filter((id) => !stated.has(id));
  const lacked = lackedIn(schema);
  if (!ids.length || dropped.length + narrow.length + lacked.length === 0) return undefined;

  // Dropping a column can return to a lower schema id.
  const fits = (dropped.length ? others : earlier).find(
    (other) =>
      ids.every((id) => fieldIdsOf(other).has(id)) &&
      !lacked.some((id) => fieldIdsOf(other).has(id)) &&
      narrow.every((id) => isNarrowIn(other, id)) &&
      !lackedIn(other).length,
  );
  const missing = fits ? lacked : [];
  if (dropped.length + narrow.length + missing.length === 0) return undefined;
  return { dropped, narrow, missing, missingIn: null, fitsSchemaId: fits?.["schema-id"] ?? null };
}
