import { parseJson } from "../../packages/core/src/formats/json.ts";
import { parseSchema } from "../../packages/core/src/metadata/schema-json.ts";
import { childrenOf, isPrimitive, withChildren } from "../../packages/core/src/schema/walk.ts";

// Java spells out the default parameters of the geospatial types.
const DEFAULT_PARAMETERS = /^(geometry|geography)\(OGC:CRS84(, spherical)?\)$/;

const plainField = ({ type, ...field }) => ({
  ...field,
  type: isPrimitive(type)
    ? type.replace(DEFAULT_PARAMETERS, "$1")
    : withChildren(type, childrenOf(type).map(plainField)),
});

/** A schema, or the JSON text of one, without what two equal schemas may differ in. */
export function comparable(schema) {
  const { fields, "identifier-field-ids": identifiers = [] } =
    typeof schema === "string" ? parseSchema(parseJson(schema)) : schema;
  return { fields: fields.map(plainField), identifiers: identifiers.toSorted() };
}
