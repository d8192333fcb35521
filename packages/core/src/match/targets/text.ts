import { isJsonObject } from "../../formats/json.ts";
import { fail } from "../../problems/problem.ts";
import type { SqlDialect } from "../../shapes/change.ts";
import type { TextFormat } from "../../shapes/match.ts";
import type { Target } from "../target.ts";
import { avroTarget } from "./avro.ts";
import { icebergTarget } from "./iceberg.ts";
import { jsonSchemaTarget } from "./json-schema.ts";
import { parseInOrder, parseSchemaJson, withoutJsonComments } from "./json-text.ts";
import { anySqlTarget, sqlTarget } from "./sql.ts";

interface Document {
  text: string;
  json: unknown;
}

/** Takes a schema out of a Schema Registry's reply, and metadata out of a REST catalog's. */
function unwrapped(text: string): Document {
  const json = parseSchemaJson(text);
  if (!isJsonObject(json) || "type" in json) return { text, json };
  const { schema, schemaType = "AVRO", metadata } = json;
  if (typeof schema !== "string") return { text, json: isJsonObject(metadata) ? metadata : json };
  if (schemaType !== "AVRO" && schemaType !== "JSON")
    fail("target_registry_type", { type: `${schemaType}` });
  return { text: schema, json: parseSchemaJson(schema) };
}

function formatOf(json: unknown): TextFormat | undefined {
  if (Array.isArray(json))
    return json.some((each) => isJsonObject(each) && formatOf(each) === "avro")
      ? "avro"
      : undefined;
  if (!isJsonObject(json)) return undefined;
  const has = (...keys: string[]) => keys.some((key) => key in json);
  if (json.type === "record") return "avro";
  if (json.type === "struct" || has("schemas", "format-version", "schema-id")) return "iceberg";
  const isJsonSchema = json.type === "object" || has("$schema", "$ref", "properties", "allOf");
  return isJsonSchema ? "json-schema" : undefined;
}

/** Text that is copied from a chat or a wiki may come in a Markdown fence. Its lines keep their numbers. */
const withoutFence = (text: string) => text.replace(/^(\s*)```[\w-]*([\s\S]*)```\s*$/, "$1$2");

export function textTarget(
  pasted: string,
  given: TextFormat | "detect",
  tableName: string,
  dialect: SqlDialect,
): [TextFormat, Target] {
  const text = withoutFence(pasted);
  const isJson = /^\s*[[{]/.test(withoutJsonComments(text));
  const isSql = !isJson && /\bcreate\b/i.test(text);
  const isParsed = isJson || (!isSql && given !== "sql" && given !== "detect");
  const document = isParsed ? unwrapped(text) : undefined;
  const found = isSql ? "sql" : formatOf(document?.json);
  const format = given === "detect" ? (found ?? fail("target_unrecognized", {})) : given;
  if (found && found !== format) fail("target_other_format", { format, found });
  switch (format) {
    case "sql":
      return [format, (given === "detect" ? anySqlTarget : sqlTarget)(text, tableName, dialect)];
    case "avro":
      return [format, avroTarget(document?.json)];
    case "iceberg":
      return [format, icebergTarget(document?.json)];
    case "json-schema":
      return [format, jsonSchemaTarget(parseInOrder(document?.text ?? text))];
  }
}
