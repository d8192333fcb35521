import { checkLimit } from "../../problems/limits.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import type { StoredField } from "../stored.ts";
import type { Message } from "./message.ts";

/** In the order of their numbers. */
// biome-ignore format: a row for each few
const KINDS = [
  "boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "string", "binary",
  "timestamp", "list", "map", "struct", "uniontype", "decimal", "date", "varchar", "char", "instant",
] as const;

export type Kind = (typeof KINDS)[number];

export interface OrcField extends StoredField {
  children: OrcField[];
  /** Its number among all of the file's columns, at every depth. */
  column: number;
  /** Undefined for one that ORC has gained since. */
  kind: Kind | undefined;
  /** Of a decimal. */
  scale: number;
}

const MOST_DIGITS = 38;
const CHILD_NAMES: Record<string, string[]> = { list: ["element"], map: ["key", "value"] };

export const withDescendants = (field: OrcField): OrcField[] => [
  field,
  ...field.children.flatMap(withDescendants),
];

/** Hive 0.11 stated no digits, and ORC's readers take these. */
function digitsOf(type: Message): [precision: number, scale: number] {
  const precision = type.number(5);
  const scale = precision ? (type.number(6) ?? 0) : 10;
  if (Math.max(precision ?? 0, scale) > MOST_DIGITS)
    throw new Error(`a decimal has more than ${MOST_DIGITS} digits`);
  return [precision || MOST_DIGITS, scale];
}

function icebergType(kind: Kind | undefined, type: Message, attributes: Map<unknown, string>) {
  switch (kind) {
    case "tinyint":
    case "smallint":
      return "int";
    case "bigint":
      return attributes.get("iceberg.long-type") === "TIME" ? "time" : "long";
    case "varchar":
    case "char":
      return "string";
    case "binary": {
      const [stated, length] = ["binary-type", "length"].map((key) =>
        attributes.get(`iceberg.${key}`),
      );
      if (stated === "FIXED" && length) return `fixed[${length}]`;
      return stated === "UUID" ? "uuid" : "binary";
    }
    case "decimal":
      return `decimal(${digitsOf(type).join(", ")})`;
    case "timestamp":
    case "instant": {
      // ORC holds nanoseconds. Iceberg's writers fill only microseconds, unless they say so.
      const isNanos =
        attributes.get("iceberg.timestamp-unit") === "NANOS" || !attributes.has("iceberg.id");
      return `timestamp${kind === "instant" ? "tz" : ""}${isNanos ? "_ns" : ""}`;
    }
    default:
      return kind ?? `ORC type ${type.number(1)}`;
  }
}

/** The root struct, from a footer's types. They are listed in pre-order. */
export function orcColumns(types: Message[], file: string): OrcField {
  let next = 0;

  function fieldAt(column: number, name: string, depth: number): OrcField {
    const type = types[column];
    if (!type || column !== next++) throw new Error("its types do not form a tree");
    checkLimit("typeDepth", depth - 1, file);
    const kind = KINDS[type.number(1) ?? 0];
    const attributes = new Map(type.messages(7).map((pair) => [pair.text(1), pair.text(2) ?? ""]));
    const id = attributes.get("iceberg.id");
    if (id !== undefined && !/^-?\d{1,10}$/.test(id))
      throw new Error(`the column ${name} has no valid field id`);
    const subtypes = type.numbers(2);
    const names = kind === "struct" ? type.parts(3).map(fromUtf8) : (CHILD_NAMES[kind ?? ""] ?? []);
    if (kind !== "uniontype" && names.length !== subtypes.length)
      throw new Error(`the column ${name} has the wrong number of children`);
    const children = subtypes.map((child, index) => fieldAt(child, names[index] ?? "", depth + 1));
    return {
      id: id === undefined ? undefined : Number(id),
      name,
      type: icebergType(kind, type, attributes),
      required: attributes.get("iceberg.required") === "true",
      children: kind === "uniontype" ? [] : children,
      column,
      kind,
      scale: kind === "decimal" ? digitsOf(type)[1] : 0,
    };
  }

  const root = fieldAt(0, "", 0);
  if (root.kind !== "struct") throw new Error("its rows are not structs");
  return root;
}
