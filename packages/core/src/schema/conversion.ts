import { fromUtf8, toUtf8 } from "./bytes.ts";
import { fitsPrecision } from "./decimal.ts";
import { floorDivide, ticksPerDay } from "./temporal.ts";
import { type Primitive, primitiveOf } from "./types.ts";
import { digitsOf, fromCell, isTimestamp, type Value } from "./values.ts";

/** Gives undefined for a value that the target type cannot hold. */
export type Conversion = (value: Value) => Value | null | undefined;

/** The type that stands for an unsigned 64-bit integer, which Iceberg does not have. */
export const UNSIGNED_LONG = "decimal(20, 0)";

const same: Conversion = (value) => value;
const big = (value: Value) => BigInt(value as number | bigint);
const BYTE_KINDS = ["binary", "fixed", "uuid", "geometry", "geography"];

function toTimestamp(from: Primitive, to: Primitive): Conversion | undefined {
  if (from.kind === "date") return (days) => big(days) * ticksPerDay(digitsOf(to));
  if (from.kind === "long") return same;
  if (!isTimestamp(from)) return undefined;
  if (digitsOf(from) === digitsOf(to)) return same;
  return digitsOf(to) === 9 ? (us) => big(us) * 1000n : (ns) => floorDivide(big(ns), 1000n);
}

function toBytes(from: Primitive, to: Primitive): Conversion | undefined {
  if (from.kind === "string") {
    return (text) => (to.kind === "uuid" ? fromCell(to, text as string) : toUtf8(text as string));
  }
  if (!BYTE_KINDS.includes(from.kind)) return undefined;
  const length = to.kind === "fixed" ? to.length : to.kind === "uuid" ? 16 : undefined;
  if (length === undefined) return same;
  return (bytes) => ((bytes as Uint8Array).length === length ? bytes : undefined);
}

/**
 * How values stored as one type are read as another, or undefined if they cannot be. Besides
 * promotions this covers files that lack an annotation, and a newer file read under an older,
 * narrower schema, as far as its values fit.
 */
export function conversion(stored: string, wanted: string): Conversion | undefined {
  if (stored === wanted) return same;
  const [from, to] = [primitiveOf(stored), primitiveOf(wanted)];
  if (isTimestamp(to)) return toTimestamp(from, to);
  if (BYTE_KINDS.includes(to.kind)) return toBytes(from, to);
  if (from.kind === "decimal" && to.kind === "decimal" && from.scale === to.scale) {
    return (unscaled) => (fitsPrecision(big(unscaled), to.precision) ? unscaled : undefined);
  }
  if (stored === UNSIGNED_LONG && to.kind === "long")
    return (value) => (BigInt.asIntN(64, big(value)) === value ? value : undefined);
  switch (`${from.kind} ${to.kind}`) {
    case "int long":
      return big;
    case "long int":
      return (value) => (BigInt.asIntN(32, big(value)) === value ? Number(value) : undefined);
    case "double float":
      return (value) => (Object.is(Math.fround(value as number), value) ? value : undefined);
    case "binary string":
      return (bytes) => fromUtf8(bytes as Uint8Array);
    case "float double":
    case "int date":
    case "date int":
    case "long time":
      return same;
    default:
      return undefined;
  }
}
