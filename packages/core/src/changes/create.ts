import type { PartitionField, TableMetadata } from "../metadata/model.ts";
import { metadataFromJson } from "../metadata/parse.ts";
import { printSpecFields } from "../metadata/print.ts";
import { printSchema } from "../metadata/schema-json.ts";
import { fail } from "../problems/problem.ts";
import { withFreshIds } from "../schema/fresh-ids.ts";
import { childrenOf, pathLabel } from "../schema/walk.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import { checkedField } from "./new-fields.ts";
import { checkSchema } from "./schema-rules.ts";
import { kindOfTerm, sourceOf, suffixOf, type Term } from "./terms.ts";

export interface TableDefinition {
  fields: Field[];
  /** Columns are found once the fields have their ids. */
  partitioningIn(schema: Schema): (Term & { name?: string })[];
  sortOrderIn(schema: Schema): ChangeOf<"set-sort-order">["fields"];
  identifiersIn(schema: Schema): number[];
  properties: Record<string, string>;
}

/** Properties that would make an engine write outside the table's folder. */
export const isWritePath = (key: string): boolean =>
  /^write\.(data|metadata|object-storage|folder-storage)\.path$|^write\.location-provider\.impl$/.test(
    key,
  );

/** The fields of a spec that is declared as a whole. */
export function partitionFieldsOf(schema: Schema, terms: (Term & { name?: string })[]) {
  const holders = new Map<string, string>();
  return terms.map((term, index): PartitionField => {
    const { fieldId: sourceId, transform } = term;
    const column = pathLabel(sourceOf(schema, term, { allowsVoid: true }).path);
    const { name = transform === "identity" ? column : `${column}_${suffixOf(transform)}` } = term;
    for (const key of [`name ${name}`, kindOfTerm(term)]) {
      const other = holders.get(key);
      if (other !== undefined) fail("partition_redundant", { partition: name, other });
      holders.set(key, name);
    }
    return { fieldId: 1000 + index, name, transform, sourceIds: [sourceId] };
  });
}

/** The first metadata of a new table. Its format is version 2 unless a property says otherwise. */
export function newTableMetadata(
  definition: TableDefinition,
  location: string,
  now: number,
): TableMetadata {
  const { "format-version": stated = "2", ...properties } = definition.properties;
  if (!["1", "2", "3"].includes(stated)) fail("format_version_invalid", { version: stated });
  const formatVersion = Number(stated);
  const writePath = Object.keys(properties).find(isWritePath);
  if (writePath) fail("location_not_allowed", { option: writePath });

  let lastColumnId = 0;
  const checked = definition.fields.map((field) => checkedField(field, [], formatVersion));
  const fields = childrenOf(
    withFreshIds({ type: "struct", fields: checked }, () => ++lastColumnId),
  );
  const bare: Schema = { type: "struct", "schema-id": 0, fields };
  const identifiers = definition.identifiersIn(bare);
  const schema = identifiers.length ? { ...bare, "identifier-field-ids": identifiers } : bare;
  const partitionFields = partitionFieldsOf(schema, definition.partitioningIn(schema));
  const sortFields = definition.sortOrderIn(schema).map((field) => ({
    transform: field.transform,
    "source-id": sourceOf(schema, field).field.id,
    direction: field.direction,
    "null-order": field.nullOrder,
  }));
  const sortOrderId = sortFields.length ? 1 : 0;
  const specFields = printSpecFields({ id: 0, fields: partitionFields });

  const metadata = metadataFromJson({
    "format-version": formatVersion,
    "table-uuid": crypto.randomUUID(),
    location,
    "last-updated-ms": now,
    "last-column-id": lastColumnId,
    "current-schema-id": 0,
    schemas: [printSchema(schema)],
    ...(formatVersion === 1 && { "partition-spec": specFields }),
    "default-spec-id": 0,
    "partition-specs": [{ "spec-id": 0, fields: specFields }],
    "last-partition-id": 999 + partitionFields.length,
    "default-sort-order-id": sortOrderId,
    "sort-orders": [{ "order-id": sortOrderId, fields: sortFields }],
    properties,
    "current-snapshot-id": formatVersion < 3 ? -1 : null,
  });
  checkSchema(metadata, schema);
  return metadata;
}
