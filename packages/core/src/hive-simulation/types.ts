import { type Conversion, conversion } from "../schema/conversion.ts";
import { fitsPrecision } from "../schema/decimal.ts";
import { primitiveOf } from "../schema/types.ts";
import { isTimestamp } from "../schema/values.ts";
import { childrenOf, isPrimitive } from "../schema/walk.ts";
import type { Type } from "../shapes/schema.ts";

const NAMES: Record<string, string> = {
  long: "bigint",
  time: "bigint",
  uuid: "binary",
  fixed: "binary",
  geometry: "binary",
  geography: "binary",
};

/** The type that a Hive table would give the same values. Hive folds names to lower case. */
export function hiveType(type: Type): string {
  if (isPrimitive(type)) {
    const primitive = primitiveOf(type);
    return isTimestamp(primitive) ? "timestamp" : (NAMES[primitive.kind] ?? type.replace(" ", ""));
  }
  const parts = childrenOf(type).map(({ name, type: own }) =>
    type.type === "struct" ? `${name.toLowerCase()}:${hiveType(own)}` : hiveType(own),
  );
  return `${type.type === "list" ? "array" : type.type}<${parts.join(",")}>`;
}

/** Rounds half away from zero; a value that no longer fits is NULL. */
function rescale(fromScale: number, precision: number, scale: number) {
  const factor = 10n ** BigInt(Math.abs(scale - fromScale));
  return (value: bigint) => {
    const half = (value < 0n ? -factor : factor) / 2n;
    const scaled = scale >= fromScale ? value * factor : (value + half) / factor;
    return fitsPrecision(scaled, precision) ? scaled : null;
  };
}

const WIDENINGS = ["int", "long", "float", "double"];

export const isHiveWidening = (stored: string, type: string): boolean =>
  WIDENINGS.includes(stored) && WIDENINGS.indexOf(stored) < WIDENINGS.indexOf(type);

/** How Hive's Parquet reader gets a column's type from a stored one. Undefined: the query fails. */
export function hiveConversion(stored: string, type: string): Conversion | undefined {
  const [from, to] = [primitiveOf(stored), primitiveOf(type)];
  if (from.kind === "decimal" && to.kind === "decimal") {
    const convert = rescale(from.scale, to.precision, to.scale);
    return (value) => convert(value as bigint);
  }
  if (isHiveWidening(stored, type)) {
    if (type === "long") return (value) => BigInt(value as number);
    return (value) => (type === "float" ? Math.fround(Number(value)) : Number(value));
  }
  const isSame = hiveType(stored) === hiveType(type) || (stored === "binary" && type === "string");
  return isSame ? (conversion(stored, type) ?? ((value) => value)) : undefined;
}
