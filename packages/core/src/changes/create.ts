import type { PartitionField, TableMetadata } from "../metadata/model.ts";
import { metadataFromJson } from "../metadata/parse.ts";
import { printSpecFields } from "../metadata/print.ts";
import { printSchema } from "../metadata/schema-json.ts";
import { fail } from "../problems/problem.ts";
import { withFreshIds } from "../schema/fresh-ids.ts";
import { childrenOf, type Located, pathLabel } from "../schema/walk.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import { checkedField } from "./new-fields.ts";
import { checkSchema } from "./schema-rules.ts";
import { checkTransform } from "./terms.ts";

export interface TableDefinition {
  fields: Field[];
  /** Each source is found once the fields have their ids. */
  partitioning: { transform: string; sourceIn(schema: Schema): Located }[];
  properties: Record<string, string>;
}

/** Properties that would make an engine write outside the table's folder. */
export const isWritePath = (key: string): boolean =>
  /^write\.(data|metadata|object-storage|folder-storage)\.path$|^write\.location-provider\.impl$/.test(
    key,
  );

function partitionField(transform: string, source: Located, index: number): PartitionField {
  checkTransform(source, transform);
  const [{ id }, column] = [source.field, pathLabel(source.path)];
  const suffix = transform.replace(/\[.*/, "").replace("truncate", "trunc");
  const name = transform === "identity" ? column : `${column}_${suffix}`;
  return { fieldId: 1000 + index, name, transform, sourceIds: [id] };
}

function checkPartitioning(fields: PartitionField[]): void {
  const kindOf = ({ transform, sourceIds }: PartitionField) =>
    `${sourceIds} ${/^(year|month|day|hour)$/.test(transform) ? "time" : transform}`;
  for (const [index, field] of fields.entries()) {
    const other = fields
      .slice(0, index)
      .find((each) => each.name === field.name || kindOf(each) === kindOf(field));
    if (other) fail("partition_redundant", { partition: field.name, other: other.name });
  }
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
  const schema: Schema = { type: "struct", "schema-id": 0, fields };
  const partitionFields = definition.partitioning.map(({ transform, sourceIn }, index) =>
    partitionField(transform, sourceIn(schema), index),
  );
  checkPartitioning(partitionFields);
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
    "default-sort-order-id": 0,
    "sort-orders": [{ "order-id": 0, fields: [] }],
    properties,
    "current-snapshot-id": formatVersion < 3 ? -1 : null,
  });
  checkSchema(metadata, schema);
  return metadata;
}
