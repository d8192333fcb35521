import { isJsonObject, type JsonObject } from "../../formats/json.ts";
import { fail } from "../../problems/problem.ts";
import { jsonTypeOf } from "./json-schema-primitives.ts";
import { entriesOf, memberOf } from "./json-text.ts";

/** A schema with its reference, its `allOf` and its only alternative to null merged in. */
export interface Merged {
  keywords: JsonObject;
  /** Several parts may describe one property. */
  properties: [name: string, schema: unknown][];
  required: unknown[];
  isNullable: boolean;
  /** The first reference that led here. */
  reference?: string;
  /** Why a reference cannot be followed. */
  obstacle?: { code: "match_recursive" | "match_external_reference"; name: string };
}

export interface MergeContext {
  root: unknown;
  column: string;
  step(depth: number): void;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The JSON types that a schema allows, whether it names them or only implies them. */
export function typesOf({ keywords, properties }: Merged): string[] {
  const { type, items, additionalProperties } = keywords;
  if (type !== undefined) return [type].flat().map(String);
  if (properties.length || isJsonObject(additionalProperties)) return ["object"];
  if (items !== undefined) return ["array"];
  return ("const" in keywords ? [keywords.const] : listIn(keywords.enum)).map(jsonTypeOf);
}

function pointedTo(start: unknown, pointer: string): unknown {
  const keys = pointer.split("/").slice(1);
  try {
    return keys
      .map((key) => decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~"))
      .reduce(memberOf, start);
  } catch {
    return undefined;
  }
}

/** What a reference points to. Null for one to another document, which is never fetched. */
function resolve(name: string, { root, column }: MergeContext): unknown {
  const having = (key: string, value: string) =>
    [["", root], ...entriesOf(memberOf(root, "$defs")), ...entriesOf(memberOf(root, "definitions"))]
      .map(([, definition]) => definition)
      .find((definition) => memberOf(definition, key) === value);
  const [document, fragment = ""] = name.split("#");
  const start = document ? having("$id", document) : root;
  if (start === undefined) return null;
  const found = /^[^/]/.test(fragment)
    ? (having("$anchor", fragment) ?? having("$id", name))
    : pointedTo(start, fragment);
  return found ?? fail("target_reference_missing", { column, name });
}

export function merged(schema: unknown, context: MergeContext, above: unknown[] = []): Merged {
  context.step(above.length);
  if (!isJsonObject(schema) && typeof schema !== "boolean")
    fail("target_invalid", {
      format: "JSON Schema",
      cause: `${context.column}: expected an object`,
    });
  const { $ref, allOf, ...own }: JsonObject = isJsonObject(schema) ? schema : {};
  const chain = [...above, schema];
  const merge = (part: unknown) => merged(part, context, chain);
  const parts = listIn(allOf).map(merge);
  const reference = typeof $ref === "string" ? $ref : undefined;
  let obstacle: Merged["obstacle"];
  if (reference !== undefined) {
    const referred = resolve(reference, context);
    if (referred === null) obstacle = { code: "match_external_reference", name: reference };
    else if (chain.includes(referred)) obstacle = { code: "match_recursive", name: reference };
    else parts.unshift(merge(referred));
  }
  let isNullable = own.nullable === true;
  for (const key of ["anyOf", "oneOf"]) {
    const branches = listIn(own[key]).map(merge);
    const others = branches.filter((branch) => `${typesOf(branch)}` !== "null");
    isNullable ||= others.length < branches.length || others.some((each) => each.isNullable);
    if (others.length === 1) {
      parts.push(...others);
      delete own[key];
    } else if (others.length && own.type === undefined && !own.properties && !parts.length) {
      own.type = others.flatMap((each) => (typesOf(each).length ? typesOf(each) : "any"));
    }
  }
  return {
    keywords: Object.assign({}, ...parts.map((part) => part.keywords), own),
    properties: [...parts.flatMap((part) => part.properties), ...entriesOf(own.properties)],
    required: [...parts.flatMap((part) => part.required), ...listIn(own.required)],
    isNullable: isNullable || parts.some((part) => part.isNullable),
    reference: reference ?? parts.find((part) => part.reference)?.reference,
    obstacle: obstacle ?? parts.find((part) => part.obstacle)?.obstacle,
  };
}
