import { idOf } from "../../formats/avro/schema.ts";
import { isJsonObject, type JsonObject, printJson } from "../../formats/json.ts";
import { fail, problem } from "../../problems/problem.ts";
import { pathLabel } from "../../schema/walk.ts";
import {
  listOf,
  primitive,
  stringMapOf,
  type Target,
  type TargetField,
  TargetReader,
  type TargetType,
} from "../target.ts";
import { AVRO_PRIMITIVES, avroDefault, logicalTypeOf } from "./avro-primitives.ts";

/** Unlike a data file's schema, a target may hold what Iceberg cannot: any union, and recursion. */

interface Place {
  path: string[];
  namespace: string;
  /** The records that are being read. */
  within: JsonObject[];
  depth: number;
}

type AvroType = TargetType & { required?: boolean; logicalType?: unknown };

const NAMED: unknown[] = ["record", "error", "enum", "fixed"];

const isNull = (schema: unknown) => (isJsonObject(schema) ? schema.type : schema) === "null";

const labelOf = (schema: unknown) =>
  isJsonObject(schema) ? `${schema.name ?? schema.type}` : `${schema}`;

function invalid(path: string[], cause: string): never {
  const place = path.length ? `${pathLabel(path)}: ` : "";
  return fail("target_invalid", { format: "Avro schema", cause: place + cause });
}

const fullName = (name: string, namespace: unknown) =>
  name.includes(".") || !namespace ? name : `${namespace}.${name}`;

const namespaceOf = (name: string) => name.replace(/\.?[^.]*$/, "");

class AvroReader extends TargetReader {
  readonly #named = new Map<string, JsonObject>();

  read(schema: unknown, from: Place): AvroType {
    const place = { ...from, depth: from.depth + 1 };
    this.step(place.depth);
    if (Array.isArray(schema)) return this.#union(schema, place);
    const object = isJsonObject(schema) ? schema : { type: schema };
    const { type, logicalType } = object;
    if (typeof type === "object" && type) return this.read(type, place);
    if (typeof type !== "string") return invalid(place.path, "a type is missing");
    if (NAMED.includes(type)) {
      const name = fullName(`${object.name}`, object.namespace ?? place.namespace);
      this.#named.set(name, object);
      place.namespace = namespaceOf(name);
    }
    const logical = logicalTypeOf(object);
    if (logical) return { ...logical, required: true, logicalType };
    const plain = this.#plain(type, object, place);
    if (logicalType !== undefined && plain.type !== "map") {
      const found = logicalType === "decimal" ? `decimal(${object.precision})` : `${logicalType}`;
      this.notes.push(problem("match_nearest_type", { column: pathLabel(place.path), found }));
    }
    return { required: true, ...plain };
  }

  #plain(type: string, schema: JsonObject, place: Place): AvroType {
    const { path } = place;
    const inner = (of: unknown, name: string) => this.read(of, { ...place, path: [...path, name] });
    switch (type) {
      case "null":
        return this.noEquivalent(path, "null");
      case "record":
      case "error":
        return this.#record(schema, place);
      case "enum":
        this.notes.push(problem("match_nearest_type", { column: pathLabel(path), found: "enum" }));
        return primitive("string");
      case "fixed":
        if (!Number.isInteger(schema.size)) invalid(path, "a fixed type has no size");
        return primitive(`fixed[${schema.size}]`);
      case "map":
        return stringMapOf(inner(schema.values, "value"));
      case "array": {
        const element = inner(schema.items, "element");
        // Iceberg's own spelling of a map whose keys are not strings.
        const isMap = schema.logicalType === "map" && element.children.length === 2;
        return isMap ? { type: "map", children: element.children } : listOf(element);
      }
      default:
        return AVRO_PRIMITIVES.get(type) ?? this.#reference(type, place);
    }
  }

  #reference(name: string, place: Place): AvroType {
    const column = pathLabel(place.path);
    const known = [fullName(name, place.namespace), name].find((each) => this.#named.has(each));
    const schema = this.#named.get(known ?? "");
    if (!known || !schema) return fail("target_reference_missing", { column, name });
    if (place.within.includes(schema))
      return this.leaveOut(problem("match_recursive", { column, name }));
    return this.read(schema, { ...place, namespace: namespaceOf(known) });
  }

  #union(branches: unknown[], place: Place): AvroType {
    const others = branches.filter((branch) => !isNull(branch));
    const noted = this.notes.length;
    // Each branch is read, since it may define a name that is used later.
    const [only, ...rest] = others.map((branch) => this.read(branch, place));
    if (only && !rest.length) return { ...only, required: others.length === branches.length };
    this.notes.length = noted;
    return this.noEquivalent(place.path, branches.map(labelOf).join(" | ") || "[]");
  }

  #record(schema: JsonObject, place: Place): AvroType {
    if (!Array.isArray(schema.fields)) return invalid(place.path, "a record has no list of fields");
    if (!schema.fields.length) return this.noEquivalent(place.path, "record {}");
    const inside = { ...place, within: [...place.within, schema] };
    return { type: "struct", children: schema.fields.map((field) => this.#field(field, inside)) };
  }

  #field(field: unknown, place: Place): TargetField {
    if (!isJsonObject(field) || typeof field.name !== "string")
      return invalid(place.path, "a field has no name");
    const name = `${field["iceberg-field-name"] ?? field.name}`;
    const path = [...place.path, name];
    const { logicalType, ...read } = this.read(field.type, { ...place, path });
    // Avro ignores it there, though whoever wrote it meant the type.
    if (field.logicalType !== undefined && logicalType === undefined) {
      const params = { column: pathLabel(path), found: `${field.logicalType}` };
      this.notes.push(problem("match_logical_type_misplaced", params));
    }
    const result: TargetField = {
      ...read,
      name,
      id: idOf(field["field-id"]),
      aliases: Array.isArray(field.aliases) ? field.aliases.map(String) : undefined,
      doc: typeof field.doc === "string" ? field.doc : undefined,
    };
    if (field.default === undefined || read.type === null) return result;
    const cell = field.default === null ? null : avroDefault(field.default, read.type, logicalType);
    if (cell === undefined) {
      const params = { column: pathLabel(path), value: printJson(field.default), type: read.type };
      this.notes.push(problem("match_default_unfit", params));
    }
    return { ...result, default: cell };
  }
}

/** Reads a record, or a list of named types whose last record uses the others. */
export function avroTarget(json: unknown): Target {
  const reader = new AvroReader();
  const schemas: unknown[] = Array.isArray(json) ? json.filter((each) => !isNull(each)) : [json];
  let target: Target = { fields: [], notes: [] };
  for (const schema of schemas) {
    const { type, children } = reader.read(schema, {
      path: [],
      namespace: "",
      within: [],
      depth: 0,
    });
    const notes = reader.notes.splice(0);
    if (schemas.length > 1) notes.unshift(problem("match_last_record", { name: labelOf(schema) }));
    if (type === "struct") target = { fields: children, notes, hasForeignDefaults: true };
  }
  return target;
}
