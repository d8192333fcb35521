import { fail } from "../problems/problem.ts";
import { canonicalType, primitiveOf } from "../schema/types.ts";
import type { TypeNode } from "./ast.ts";

/** Spark's names where they differ from Iceberg's, which are understood as well. */
const SPARK_TYPES = new Map(
  Object.entries({
    int: "tinyint byte smallint short integer",
    long: "bigint",
    float: "real",
    decimal: "dec numeric",
    string: "char character varchar",
    timestamptz: "timestamp timestamp_ltz",
    timestamp: "timestamp_ntz",
    unknown: "void",
  }).flatMap(([iceberg, names]) => names.split(" ").map((name) => [name, iceberg] as const)),
);

export function primitiveFrom({ name, args }: Extract<TypeNode, { kind: "primitive" }>): string {
  const kind = SPARK_TYPES.get(name.toLowerCase()) ?? name.toLowerCase();
  const written = args === undefined ? name : `${name}(${args})`;
  let type = args === undefined || kind === "string" ? kind : `${kind}(${args})`;
  if (kind === "fixed") type = `fixed[${args}]`;
  if (kind === "decimal" && !args?.includes(",")) type = `decimal(${args ?? 10}, 0)`;
  if (primitiveOf(type).kind === "unrecognized") fail("type_unknown", { type: written });
  return canonicalType(type);
}

/** Whether a type says `TIMESTAMP`, which in Spark has a time zone and in Iceberg has none. */
export function saysTimestamp(node: TypeNode): boolean {
  if (node.kind === "primitive") return node.name.toLowerCase() === "timestamp";
  if (node.kind === "struct") return node.fields.some((field) => saysTimestamp(field.type));
  return node.kind === "list"
    ? saysTimestamp(node.element)
    : [node.key, node.value].some(saysTimestamp);
}
