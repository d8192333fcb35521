import { isJsonObject, printJson } from "../../formats/json.ts";
import { fail, problem } from "../../problems/problem.ts";
import { pathLabel } from "../../schema/walk.ts";
import {
  listOf,
  NO_TYPE,
  stringMapOf,
  type Target,
  type TargetField,
  TargetReader,
  type TargetType,
} from "../target.ts";
import { type Merged, merged, typesOf } from "./json-schema-merge.ts";
import { isKnownFormat, jsonDefault, jsonPrimitive } from "./json-schema-primitives.ts";
import { entriesOf, memberOf } from "./json-text.ts";

/** What restricts values, or allows other members, in ways that a table does not record. */
const CONSTRAINTS = `enum const pattern minLength maxLength minimum maximum exclusiveMinimum
  exclusiveMaximum multipleOf minItems maxItems uniqueItems contains minProperties maxProperties
  propertyNames patternProperties dependencies dependentRequired dependentSchemas not if anyOf oneOf`.split(
  /\s+/,
);

/** The schemas of a map's values. */
const valuesOf = ({ keywords }: Merged) =>
  [
    keywords.additionalProperties,
    ...entriesOf(keywords.patternProperties).map(([, each]) => each),
  ].filter(isJsonObject);

function obstacleTo(schema: Merged, within: unknown[]): Merged["obstacle"] {
  const { properties, keywords, obstacle, reference } = schema;
  const parts = properties.length
    ? properties.map(([, each]) => each)
    : [keywords.items, ...valuesOf(schema)];
  const isRecursive = parts.some((part) => isJsonObject(part) && within.includes(part));
  return isRecursive ? { code: "match_recursive", name: `${reference}` } : obstacle;
}

class JsonSchemaReader extends TargetReader {
  readonly #root: unknown;

  constructor(root: unknown) {
    super();
    this.#root = root;
  }

  #struct(schema: Merged, path: string[], within: unknown[]): TargetType {
    const byName = new Map<string, unknown[]>();
    for (const [name, part] of schema.properties)
      byName.set(name, [...(byName.get(name) ?? []), part]);
    const listed = new Set(schema.required);
    const children = [...byName].map(([name, parts]) => {
      const field = this.read(parts, [...path, name], within);
      // Draft 3 says it in the property itself.
      const isListed = listed.has(name) || memberOf(parts[0], "required") === true;
      return { ...field, required: field.required && isListed };
    });
    return { type: "struct", children };
  }

  #typeOf(schema: Merged, path: string[], within: unknown[]): TargetType {
    const { keywords, properties } = schema;
    const types = new Set(typesOf(schema).filter((type) => type !== "null"));
    if (types.has("number")) types.delete("integer");
    const [type] = types;
    if (!type || type === "any" || types.size > 1)
      return this.noEquivalent(path, typesOf(schema).join(" | ") || "any");
    const inner = (part: unknown, name: string) => this.read([part], [...path, name], within);
    if (type === "array") {
      const isUniform = isJsonObject(keywords.items) && !keywords.prefixItems;
      return isUniform
        ? listOf(inner(keywords.items, "element"))
        : this.noEquivalent(path, "array<any>");
    }
    if (type !== "object") {
      const params = { column: pathLabel(path) || "#", type, format: "JSON Schema" };
      return jsonPrimitive(type, keywords) ?? fail("target_type_invalid", params);
    }
    if (properties.length) return this.#struct(schema, path, within);
    const [values, other] = valuesOf(schema);
    if (values && !other) return stringMapOf(inner(values, "value"));
    return this.noEquivalent(
      path,
      keywords.anyOf || keywords.oneOf ? "object | object" : "object {}",
    );
  }

  #noteConstraints(schema: Merged, type: string, path: string[]): void {
    const { keywords } = schema;
    const lost = CONSTRAINTS.filter((keyword) => keyword in keywords);
    if (keywords.format && !typesOf(schema).some((each) => isKnownFormat(each, keywords.format)))
      lost.push(`format: ${keywords.format}`);
    if (type === "struct" && isJsonObject(keywords.additionalProperties))
      lost.push("additionalProperties");
    if (!lost.length) return;
    const params = { column: pathLabel(path), keywords: lost.join(", ") };
    this.notes.push(problem(path.length ? "match_constraints" : "match_root_constraints", params));
  }

  /** Reads the schemas that all describe one value. `above` are those of the values around it. */
  read(parts: unknown[], path: string[], above: unknown[]): TargetField {
    const [name = "", column] = [path.at(-1), pathLabel(path) || "#"];
    const step = (depth: number) => this.step(path.length + depth);
    const schema = merged({ allOf: parts }, { root: this.#root, column, step });
    const within = [...above, ...parts];
    const obstacle = obstacleTo(schema, within);
    if (obstacle && !path.length) fail("target_reference_missing", { column, name: obstacle.name });
    const read = obstacle
      ? this.leaveOut(problem(obstacle.code, { column, name: obstacle.name }))
      : this.#typeOf(schema, path, within);
    const { type } = read;
    if (type === null) return { ...NO_TYPE, name };
    this.#noteConstraints(schema, type, path);
    const { description, default: given } = schema.keywords;
    const cell = given === undefined ? undefined : jsonDefault(given, type);
    if (given !== undefined && cell === undefined && path.length)
      this.notes.push(problem("match_default_unfit", { column, value: printJson(given), type }));
    return {
      ...read,
      name,
      required: !schema.isNullable && !typesOf(schema).includes("null"),
      doc: typeof description === "string" ? description : undefined,
      default: cell,
    };
  }
}

export function jsonSchemaTarget(json: unknown): Target {
  const reader = new JsonSchemaReader(json);
  const { type, children } = reader.read([json], [], []);
  return {
    fields: type === "struct" ? children : [],
    notes: reader.notes,
    hasForeignDefaults: true,
  };
}
