import { BergscopeError, problem } from "../problems/problem.ts";
import { canonicalType, primitiveOf } from "../schema/types.ts";
import { type SqlDialect, sqlDialectShape } from "../shapes/change.ts";
import type { PrimitiveNode, TypeNode } from "./ast.ts";
import { ENGINES, suggesting } from "./dialects/limits.ts";

const byName = (kinds: Record<string, string>) =>
  new Map(
    Object.entries(kinds).flatMap(([iceberg, names]) =>
      names.split(", ").map((name) => [name, iceberg] as const),
    ),
  );

const COMMON = {
  boolean: "boolean",
  int: "tinyint, smallint, int, integer",
  long: "bigint",
  double: "double",
  date: "date",
  time: "time",
  timestamp: "timestamp",
  variant: "variant",
};

/** Each engine's names for Iceberg's types. Spark's dialect understands Iceberg's own as well. */
const NAMES: Record<SqlDialect, Map<string, string>> = {
  spark: byName({
    int: "tinyint, byte, smallint, short, integer",
    long: "bigint",
    float: "real",
    decimal: "dec, numeric",
    string: "char, character, varchar",
    timestamptz: "timestamp, timestamp_ltz",
    timestamp: "timestamp_ntz",
    unknown: "void",
  }),
  trino: byName({
    ...COMMON,
    float: "real",
    decimal: "decimal",
    string: "char, varchar",
    binary: "varbinary",
    timestamptz: "timestamp with time zone",
    uuid: "uuid",
  }),
  flink: byName({
    ...COMMON,
    float: "float",
    decimal: "decimal, dec, numeric",
    string: "char, character, varchar, string",
    binary: "varbinary, bytes",
    fixed: "binary",
    timestamptz: "timestamp_ltz",
  }),
};

function icebergType({ name, args }: PrimitiveNode, dialect: SqlDialect): string | undefined {
  const isSpark = dialect === "spark";
  const kind = NAMES[dialect].get(name.toLowerCase()) ?? (isSpark ? name.toLowerCase() : "");
  let type = args === undefined || kind === "string" ? kind : `${kind}(${args})`;
  if (kind === "fixed") type = `fixed[${args ?? (isSpark ? "" : 1)}]`;
  if (kind === "decimal" && !args?.includes(","))
    type = `decimal(${args ?? (dialect === "trino" ? 38 : 10)}, 0)`;
  if (dialect === "flink" && kind === "binary") type = kind;
  if (!isSpark && kind.startsWith("time"))
    type = kind !== "time" && Number(args) > 6 ? `${kind}_ns` : kind;
  return primitiveOf(type).kind === "unrecognized" ? undefined : canonicalType(type);
}

export const writtenType = ({ name, args }: PrimitiveNode): string =>
  args === undefined ? name : name.replace(/ |$/, `(${args})$&`);

export function primitiveFrom(node: PrimitiveNode): string {
  const { dialect = "spark" } = node;
  const type = icebergType(node, dialect);
  if (type !== undefined) return type;
  const params = { type: writtenType(node) };
  const unknown =
    dialect === "spark"
      ? problem("type_unknown", params)
      : problem("type_unknown_in", { ...params, engine: ENGINES[dialect] });
  const other = sqlDialectShape.options.find((each) => icebergType(node, each));
  throw new BergscopeError(other ? suggesting(unknown, other) : unknown);
}

export function primitivesIn(node: TypeNode): PrimitiveNode[] {
  if (node.kind === "primitive") return [node];
  if (node.kind === "struct") return node.fields.flatMap(({ type }) => primitivesIn(type));
  return (node.kind === "list" ? [node.element] : [node.key, node.value]).flatMap(primitivesIn);
}

/** Whether a type says `TIMESTAMP`, which in Spark has a time zone and in Iceberg has none. */
export const saysTimestamp = (node: TypeNode): boolean =>
  primitivesIn(node).some(({ name, dialect }) => !dialect && name.toLowerCase() === "timestamp");
