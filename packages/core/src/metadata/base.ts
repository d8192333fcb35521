import { murmur128Hex } from "../formats/hash.ts";
import { printJson } from "../formats/json.ts";
import { toUtf8 } from "../schema/bytes.ts";
import { typeLabel } from "../schema/types.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";
import { MAIN, type TableMetadata } from "./model.ts";
import { defaultSortOrder } from "./specs.ts";

export const digestOf = (value: unknown): string => murmur128Hex(toUtf8(printJson(value)));

/** Writers that only append may still spell the schema differently, such as in another order of keys. */
function meaningOf(schema: Schema) {
  const fields = [...fieldsById(schema).values()].map(({ field, parent }) => [
    [parent?.field.id, field.id, field.name, field.required, typeLabel(field.type), field.doc],
    [field["initial-default"], field["write-default"]],
  ]);
  return [schema["identifier-field-ids"]?.toSorted() ?? [], fields];
}

const digests = new WeakMap<Schema, Map<string, string>>();

/** A wide schema takes long to digest, and each request asks again. */
function digestWith(schema: Schema, key: string, digested: () => unknown): string {
  const known = digests.get(schema) ?? new Map<string, string>();
  const digest = known.get(key) ?? digestOf(digested());
  digests.set(schema, known.set(key, digest));
  return digest;
}

/** The same for equal schemas, whatever their ids. */
export const schemaDigest = (schema: Schema): string =>
  digestWith(schema, "", () => meaningOf(schema));

/** The parts of a base, each under the code of the conflict that a change to it makes. */
const PARTS = {
  // The whole schema, since after a reset an id may come to mean another one.
  schema_moved: ({ uuid, schema, lastColumnId }: TableMetadata) =>
    digestWith(schema, `${uuid} ${lastColumnId}`, () => [
      uuid,
      [schema["schema-id"], ...meaningOf(schema)],
      lastColumnId,
    ]).slice(0, 20),
  data_moved: ({ currentSnapshotId }: TableMetadata) => currentSnapshotId ?? "none",
  layout_moved: (metadata: TableMetadata) =>
    digestOf([
      metadata.specs.find(({ id }) => id === metadata.defaultSpecId),
      defaultSortOrder(metadata),
    ]).slice(0, 10),
  refs_moved: ({ refs }: TableMetadata) =>
    digestOf(
      [...refs].filter(([name]) => name !== MAIN).sort(([a], [b]) => (a < b ? -1 : 1)),
    ).slice(0, 10),
};

export type Conflict = keyof typeof PARTS;

/** What a caller saw of a table when it decided on its changes. */
export const baseOf = (metadata: TableMetadata): string =>
  Object.values(PARTS)
    .map((part) => part(metadata))
    .join("_");

export const hasMoved = (base: string, metadata: TableMetadata, part: Conflict): boolean =>
  base.split("_")[Object.keys(PARTS).indexOf(part)] !== PARTS[part](metadata);
