import { LIMITS } from "../../problems/limits.ts";
import { isJsonObject, type JsonObject } from "../json.ts";

/** An Avro type with its references followed and its `null` branch taken out. */
export interface AvroType {
  /** `record`, `array`, `map`, `fixed`, `enum` or a primitive's name. */
  kind: string;
  /** Where `null` stands in its union, if it has one. */
  nullBranch: number | undefined;
  /** Whether it is the only branch of a union. */
  loneBranch: boolean;
  attributes: JsonObject;
  fields: AvroField[];
  /** An array's items or a map's values. */
  items: AvroType | undefined;
}

export interface AvroField {
  id: number | undefined;
  name: string;
  /** The member that holds it in a decoded record. Its own name may not be a legal one. */
  key: string;
  type: AvroType;
}

export const keyOf = (fieldId: number): string => `f${fieldId}`;

export const idOf = (attribute: unknown): number | undefined =>
  typeof attribute === "number" ? attribute : undefined;

const PRIMITIVES = ["null", "boolean", "int", "long", "float", "double", "bytes", "string"];

export function parseAvroSchema(json: unknown): AvroType {
  const named = new Map<string, AvroType>();
  const shortName = (name: unknown) => String(name).replace(/.*\./, "");

  function parseUnion(branches: unknown[], depth: number): AvroType {
    const types = branches.map((branch) => parse(branch, depth));
    const nullAt = types.findIndex((type) => type.kind === "null");
    const [only = types[0], ...others] = types.filter((type) => type.kind !== "null");
    if (!only || others.length) throw new Error("Iceberg allows a union only of null and one type");
    const loneBranch = types.length === 1;
    return { ...only, loneBranch, nullBranch: nullAt < 0 || loneBranch ? undefined : nullAt };
  }

  function parseField(field: unknown, index: number, depth: number): AvroField {
    if (!isJsonObject(field)) throw new Error("a record's field is not an object");
    const id = idOf(field["field-id"]);
    const name = String(field["iceberg-field-name"] ?? field.name);
    const key = id === undefined || id < 0 ? `x${index}` : keyOf(id);
    return { id, name, key, type: parse(field.type, depth) };
  }

  function parse(schema: unknown, depth: number): AvroType {
    if (depth > LIMITS.typeDepth * 2) throw new Error("its schema is nested too deeply");
    if (Array.isArray(schema)) return parseUnion(schema, depth + 1);
    const attributes = isJsonObject(schema) ? schema : { type: schema };
    const kind = attributes.type;
    if (typeof kind !== "string") return parse(kind, depth + 1);
    const fields = kind === "record" ? attributes.fields : [];
    if (!Array.isArray(fields)) throw new Error("a record has no fields");
    const contains = kind === "array" || kind === "map";
    const isNamed = ["record", "fixed", "enum"].includes(kind);
    if (!contains && !isNamed && !PRIMITIVES.includes(kind)) {
      const known = named.get(shortName(kind));
      if (!known) throw new Error(`its schema refers to the unknown type ${kind}`);
      return known;
    }
    const type: AvroType = {
      kind,
      nullBranch: undefined,
      loneBranch: false,
      attributes,
      fields: fields.map((field, index) => parseField(field, index, depth + 1)),
      items: contains ? parse(attributes.items ?? attributes.values, depth + 1) : undefined,
    };
    if (isNamed) named.set(shortName(attributes.name), type);
    return type;
  }

  return parse(json, 0);
}
