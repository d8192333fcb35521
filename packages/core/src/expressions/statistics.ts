import { decodeBound } from "../manifests/bounds.ts";
import type { PartitionSummary } from "../manifests/model.ts";
import type { ColumnStatistics } from "../manifests/statistics.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { type MappedField, nameMappingOf } from "../schema/name-mapping.ts";
import { hasLiterals, primitiveOf } from "../schema/types.ts";
import { ancestryOf, fieldsById, type Located } from "../schema/walk.ts";
import type { Key } from "./intervals.ts";
import { keyOf } from "./predicate.ts";
import { isFloating, type Summary } from "./prune.ts";

/** Manifests' statistics as summaries. They say only what holds whoever wrote them. */

function integerIn(bytes: Uint8Array): Key | undefined {
  const int = (at: number) =>
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24);
  if (bytes.length !== 8) return bytes.length === 4 ? int(0) : undefined;
  // A number is much quicker than a bigint, and compares with one.
  const near = int(4) * 2 ** 32 + (int(0) >>> 0);
  return Number.isSafeInteger(near) ? near : (BigInt(int(4)) << 32n) + BigInt(int(0) >>> 0);
}

type BoundReader = (bytes: Uint8Array | null | undefined) => Key | undefined;

function boundReader(type: string): BoundReader {
  const { kind } = primitiveOf(type);
  // Iceberg Java orders UUIDs as signed numbers, and Parquet as bytes.
  if (!hasLiterals(type) || kind === "uuid") return () => undefined;
  // A string's bound may be cut within a character.
  if (["string", "binary", "fixed"].includes(kind)) return (bytes) => bytes ?? undefined;
  const isInteger = ["int", "long", "date"].includes(kind);
  const hasTicks = kind.startsWith("time");
  return (bytes) => {
    if (!bytes?.length || (isFloating(kind) && bytes.length !== 4 && bytes.length !== 8))
      return undefined;
    if (isInteger || (hasTicks && bytes.length === 8)) return integerIn(bytes);
    const value = decodeBound(isFloating(kind) ? "double" : type, bytes);
    return value === undefined ? undefined : keyOf(value);
  };
}

export function partitionSummary(
  type: string,
  { containsNull, containsNan, lower, upper }: PartitionSummary,
): Summary {
  const read = boundReader(type);
  return {
    mayHoldNull: containsNull,
    mayHoldNan: isFloating(type) && containsNan !== false,
    mayHoldOthers: Boolean(lower ?? upper) || !(containsNull || containsNan) || !hasLiterals(type),
    lower: read(lower),
    upper: read(upper),
  };
}

/** Makes a field's summary of a file's statistics for it. */
export function columnSummarizer(
  located: Located,
  type: string,
): (statistics: ColumnStatistics) => Summary {
  const [read, hasNans] = [boundReader(type), isFloating(type)];
  // Not every writer counts the rows in which a parent is null.
  const countsAllNulls = located.parent === null;
  return ({ values = -1, nulls = -1, nans = -1, lower, upper }) => {
    const unordered = Math.max(nulls, 0) + (hasNans ? Math.max(nans, 0) : 0);
    const hasBounds = lower !== undefined || upper !== undefined;
    return {
      mayHoldNull: nulls !== 0 || !countsAllNulls,
      mayHoldNan: hasNans && nans !== 0 && (hasBounds || values <= 0 || nulls !== values),
      mayHoldOthers: hasBounds || values <= 0 || unordered !== values,
      lower: read(lower),
      upper: read(upper),
    };
  };
}

const flattened = (mapping: MappedField[]): MappedField[] =>
  mapping.flatMap((entry) => [entry, ...flattened(entry.fields ?? [])]);

/**
 * Whether a file's statistics for this field are surely those of the column that is read for it. An
 * imported file's were taken under the name mapping of its day, and a name may have moved since.
 */
export function ownsItsStatistics(
  { properties, schemas }: TableMetadata,
  located: Located,
): boolean {
  const mapping = nameMappingOf(properties);
  if (!mapping) return true;
  const entries = flattened(mapping);
  return ancestryOf(located).every(({ field: { id }, parent }) => {
    const names = entries.find((entry) => entry["field-id"] === id)?.names ?? [];
    return schemas.every((schema) =>
      [...fieldsById(schema).values()].every(
        (other) =>
          other.parent?.field.id !== parent?.field.id ||
          names.includes(other.field.name) === (other.field.id === id),
      ),
    );
  });
}
