import { z } from "zod";
import { ExactNumber, isJsonObject, type JsonObject } from "../formats/json.ts";
import { LIMITS } from "../problems/limits.ts";
import { canonicalType, hasLiterals, primitiveOf } from "../schema/types.ts";
import { cellText, normalCell } from "../schema/values.ts";
import { childrenOf, eachField, isPrimitive } from "../schema/walk.ts";
import type { Cell, Field, Schema, Type } from "../shapes/schema.ts";

/** Iceberg's JSON for schemas. It differs from ours in its defaults: here they are cells. */

const DEFAULT_KEYS = ["initial-default", "write-default"] as const;

const fieldJson = z.looseObject({
  id: z.int(),
  name: z.string(),
  required: z.boolean(),
  type: z.unknown(),
  doc: z.string().nullish(),
});

const nestedJson = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("struct"), fields: z.array(z.unknown()) }),
  z.looseObject({
    type: z.literal("list"),
    "element-id": z.int(),
    element: z.unknown(),
    "element-required": z.boolean(),
  }),
  z.looseObject({
    type: z.literal("map"),
    "key-id": z.int(),
    key: z.unknown(),
    "value-id": z.int(),
    value: z.unknown(),
    "value-required": z.boolean(),
  }),
]);

function parseDefault(type: Type, json: unknown): Cell {
  if (json === null || json === undefined) return null;
  const all = (itemType: Type, items: unknown) =>
    z
      .array(z.unknown())
      .parse(items)
      .map((item) => parseDefault(itemType, item));
  if (isPrimitive(type)) {
    const plain = (json instanceof ExactNumber ? json.toString() : json) as Cell;
    const cell = hasLiterals(type) ? normalCell(type, plain) : plain;
    if (cell === undefined) throw new Error(`the default ${cellText(plain)} is no ${type}`);
    return cell;
  }
  if (type.type === "list") return all(type.element, json);
  if (!isJsonObject(json)) throw new Error(`the default of a ${type.type} is not an object`);
  if (type.type === "map") {
    return { keys: all(type.key, json.keys), values: all(type.value, json.values) };
  }
  const given = type.fields.filter((field) => field.id in json);
  return Object.fromEntries(given.map(({ id, type }) => [id, parseDefault(type, json[id])]));
}

const SIMPLE_TYPES = new Set<unknown>(
  "boolean int long float double date time timestamp timestamptz string uuid binary".split(" "),
);

/** Most fields need no change, and a table's schemas may hold half a million of them. */
function isSimpleField(json: unknown): json is Field {
  return (
    isJsonObject(json) &&
    Number.isSafeInteger(json.id) &&
    typeof json.name === "string" &&
    typeof json.required === "boolean" &&
    SIMPLE_TYPES.has(json.type) &&
    (json.doc === undefined || typeof json.doc === "string") &&
    json["initial-default"] === undefined &&
    json["write-default"] === undefined
  );
}

function parseField(given: unknown, index: number, depth: number): Field {
  if (isSimpleField(given)) return given;
  const parsed = fieldJson.safeParse(given);
  if (!parsed.success) {
    const within = (issue: z.core.$ZodIssue) => ({
      ...issue,
      path: ["fields", index, ...issue.path],
    });
    throw new z.ZodError(parsed.error.issues.map(within));
  }
  const { doc, ...json } = parsed.data;
  const field: Field = { ...json, type: parseType(json.type, depth + 1) };
  if (typeof doc === "string") field.doc = doc;
  for (const key of DEFAULT_KEYS) {
    field[key] = parseDefault(field.type, json[key]);
    if (field[key] === null) delete field[key];
  }
  return field;
}

function parseType(json: unknown, depth: number): Type {
  if (typeof json === "string") return canonicalType(json);
  if (depth > LIMITS.typeDepth) throw new Error(`a type is nested over ${LIMITS.typeDepth} deep`);
  const nested = nestedJson.parse(json);
  const inner = (type: unknown) => parseType(type, depth + 1);
  if (nested.type === "list") return { ...nested, element: inner(nested.element) };
  if (nested.type === "map")
    return { ...nested, key: inner(nested.key), value: inner(nested.value) };
  return {
    ...nested,
    fields: nested.fields.map((field, index) => parseField(field, index, depth)),
  };
}

const schemaJson = z.looseObject({
  type: z.literal("struct").default("struct"),
  "schema-id": z.int().default(0),
  "identifier-field-ids": z.array(z.int()).nullish(),
  fields: z.array(z.unknown()),
});

export function parseSchema(json: unknown): Schema {
  const { "identifier-field-ids": identifiers, fields, ...rest } = schemaJson.parse(json);
  const schema: Schema = {
    ...rest,
    ...(identifiers && { "identifier-field-ids": identifiers }),
    fields: fields.map((field, index) => parseField(field, index, 0)),
  };
  const ids = new Set<number>();
  eachField(schema, ({ id }) => {
    if (ids.has(id))
      throw new Error(`schema ${schema["schema-id"]} gives one field id to two fields`);
    ids.add(id);
  });
  return schema;
}

function printDefault(type: Type, cell: Cell | undefined): unknown {
  if (cell === null || cell === undefined) return null;
  if (isPrimitive(type)) {
    const { kind } = primitiveOf(type);
    if (kind === "long") return new ExactNumber(String(cell));
    if (typeof cell !== "number" || kind === "int") return cell;
    // Java cannot load a table in which a float's default is written as an integer.
    const text = cellText(cell);
    return new ExactNumber(/[.e]/.test(text) ? text : `${text}.0`);
  }
  const all = (itemType: Type, items: Cell | undefined) =>
    Array.isArray(items) ? items.map((item) => printDefault(itemType, item)) : [];
  if (type.type === "list") return all(type.element, cell);
  const members = cell as Record<string, Cell>;
  if (type.type === "map") {
    return { keys: all(type.key, members.keys), values: all(type.value, members.values) };
  }
  const given = childrenOf(type).filter((field) => field.id in members);
  return Object.fromEntries(given.map(({ id, type }) => [id, printDefault(type, members[id])]));
}

function printField(field: Field): JsonObject {
  const json: JsonObject = { ...field, type: printType(field.type) };
  for (const key of DEFAULT_KEYS) json[key] = printDefault(field.type, field[key]) ?? undefined;
  return json;
}

function printType(type: Type): unknown {
  if (isPrimitive(type)) return type;
  if (type.type === "list") return { ...type, element: printType(type.element) };
  if (type.type === "map")
    return { ...type, key: printType(type.key), value: printType(type.value) };
  return { ...type, fields: type.fields.map(printField) };
}

export const printSchema = (schema: Schema): JsonObject => ({
  ...schema,
  fields: schema.fields.map(printField),
});
