import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, defaultSpec } from "../metadata/specs.ts";
import { BergscopeError, problem } from "../problems/problem.ts";
import {
  ancestryOf,
  childrenOf,
  fieldsById,
  isPrimitive,
  isStruct,
  latestField,
  pathLabel,
} from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";
import { shortLabel } from "./targets.ts";

/** What must hold of any schema of a table, however it came about. */

/** A broken rule. The key says which, in ids, so that it is recognised after a rename. */
type Breach = [key: string, problem: Problem];
type Rule = (schema: Schema, metadata: TableMetadata) => Iterable<Breach>;

const nameIn = (metadata: TableMetadata, id: number) =>
  pathLabel(latestField(metadata.schemas, id)?.path ?? [`#${id}`]);

const uniqueNames: Rule = function* (schema) {
  const holders = new Map<string, { id: number; column: string; depth: number }[]>();
  for (const [id, { path }] of fieldsById(schema)) {
    const column = pathLabel(path);
    const others = holders.get(column.toLowerCase()) ?? [];
    for (const other of others) {
      const ids = [id, other.id].sort();
      const params = { column, other: other.column };
      if (other.column !== column) yield [`case ${ids}`, problem("name_case_clash", params)];
      else if (other.depth === path.length) yield [`same ${ids}`, problem("name_taken", params)];
      else yield [`same ${ids}`, problem("name_ambiguous", params)];
    }
    holders.set(column.toLowerCase(), [...others, { id, column, depth: path.length }]);
  }
};

const noEmptyStruct: Rule = function* (schema) {
  if (!schema.fields.length) yield ["empty", problem("table_emptied", {})];
  for (const [id, { field, path }] of fieldsById(schema)) {
    if (isStruct(field.type) && !childrenOf(field.type).length) {
      yield [`empty ${id}`, problem("struct_emptied", { column: pathLabel(path) })];
    }
  }
};

const soundIdentifiers: Rule = function* (schema, metadata) {
  for (const id of schema["identifier-field-ids"] ?? []) {
    const located = fieldsById(schema).get(id);
    const key = `identifier ${id}`;
    if (!located) {
      yield [key, problem("identifier_dropped", { column: nameIn(metadata, id) })];
      continue;
    }
    const { type } = located.field;
    const column = pathLabel(located.path);
    const line = ancestryOf(located);
    if (
      !isPrimitive(type) ||
      ["float", "double", "variant"].includes(type) ||
      line.some(({ role }) => role !== "field")
    ) {
      yield [key, problem("identifier_unfit", { column })];
    } else if (line.some(({ field }) => !field.required)) {
      yield [key, problem("identifier_optional", { column })];
    }
  }
};

const sourcesKept: Rule = function* (schema, metadata) {
  const isLost = (id: number) => !fieldsById(schema).has(id);
  for (const { sourceIds, name } of activeFields(defaultSpec(metadata))) {
    for (const id of sourceIds.filter(isLost)) {
      yield [
        `partition ${id}`,
        problem("partition_source", { column: nameIn(metadata, id), partition: name }),
      ];
    }
  }
  const order = metadata.sortOrders.find(({ id }) => id === metadata.defaultSortOrderId);
  for (const id of order?.fields.flatMap((field) => field.sourceIds).filter(isLost) ?? []) {
    yield [`sort ${id}`, problem("sort_source", { column: nameIn(metadata, id) })];
  }
};

/** Iceberg Java repeats this check for every spec when it loads a table. */
const noPartitionName: Rule = function* (schema, metadata) {
  const partitionFields = metadata.specs.flatMap((spec) => spec.fields);
  if (!partitionFields.length) return;
  for (const [id, located] of fieldsById(schema)) {
    const names = [pathLabel(located.path), shortLabel(located)];
    for (const { name, sourceIds } of partitionFields) {
      if (names.includes(name) && !sourceIds.includes(id)) {
        yield [`name ${id} ${name}`, problem("partition_name", { column: name })];
      }
    }
  }
};

const RULES = [uniqueNames, noEmptyStruct, soundIdentifiers, sourcesKept, noPartitionName];

/** Refuses a schema that breaks a rule. What the table already breaks does not block other edits. */
export function checkSchema(metadata: TableMetadata, schema: Schema, before?: Schema): void {
  for (const rule of RULES) {
    const breaches = [...rule(schema, metadata)];
    const known = new Set(
      breaches.length && before ? [...rule(before, metadata)].map(([key]) => key) : [],
    );
    const fresh = breaches.find(([key]) => !known.has(key));
    if (fresh) throw new BergscopeError(fresh[1]);
  }
}
