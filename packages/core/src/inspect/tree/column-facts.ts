import type { StoredField } from "../../formats/stored.ts";
import { boundType, decodeBound } from "../../manifests/bounds.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import { transformOf } from "../../manifests/transforms.ts";
import type { PartitionField, TableMetadata } from "../../metadata/model.ts";
import { toHex } from "../../schema/bytes.ts";
import { widestField } from "../../schema/prune.ts";
import { primitiveOf, typeLabel } from "../../schema/types.ts";
import { toCell } from "../../schema/values.ts";
import { ancestryOf, fieldsById, isPrimitive, type Located } from "../../schema/walk.ts";
import type { ColumnFacts, StoredColumn, TypedCell } from "../../shapes/inspection.ts";
import type { Origin } from "../../shapes/rows.ts";

const RESERVED = new Map([
  [2147483546, { name: "file_path", type: "string" }],
  [2147483545, { name: "pos", type: "long" }],
  [2147483645, { name: "_pos", type: "long" }],
  [2147483540, { name: "_row_id", type: "long" }],
  [2147483539, { name: "_last_updated_sequence_number", type: "long" }],
]);

/** In the type that it was written as. One that cannot be decoded shows its bytes. */
function typedBound(type: string | undefined, bytes?: Uint8Array | null): TypedCell | null {
  if (!bytes) return null;
  const written = boundType(type ?? "binary", bytes);
  const value = decodeBound(written, bytes);
  return value === undefined
    ? { type: "binary", value: toHex(bytes) }
    : { type: written, value: toCell(primitiveOf(written), value) };
}

const ROLES: Record<string, string[]> = { list: ["element"], map: ["key", "value"] };

export const flatColumns = (columns: StoredField[], above: string[] = [], roles: string[] = []) =>
  columns.flatMap(({ id, name, type, children }, index): StoredColumn[] => {
    const path = [...above, roles[index] ?? name];
    const below = type === "variant" ? [] : flatColumns(children, path, ROLES[type]);
    return [{ id: id ?? null, path, type }, ...below];
  });

/** The file's side of a read under today's schema. */
export interface Footer {
  columns: StoredColumn[];
  origins: Record<string, Origin>;
}

function originOf(located: Located, { origins }: Footer): Origin["kind"] {
  const kinds = ancestryOf(located).map(({ field }) => origins[field.id]?.kind);
  return kinds[0] ?? kinds.find((kind) => kind === "absent" || kind === "default") ?? "stored";
}

/** Today's leaf fields, then any others that the file or its statistics hold. */
export function columnFacts(
  { schema, schemas }: TableMetadata,
  entry: ManifestEntry,
  footer: Footer | undefined,
): ColumnFacts[] {
  const { statistics } = entry.details();
  const today = fieldsById(schema);
  const stored = new Map(footer?.columns.map((column) => [column.id, column]));
  const ids = new Set([
    ...(entry.content === "data" ? today.keys() : []),
    ...statistics.keys(),
    ...(footer?.columns.flatMap(({ id }) => id ?? []) ?? []),
  ]);
  return [...ids].flatMap((id): ColumnFacts[] => {
    const [current, reserved, column] = [today.get(id), RESERVED.get(id), stored.get(id)];
    const located = current ?? widestField(schemas, id);
    if (located && !isPrimitive(located.field.type)) return [];
    const type = located ? typeLabel(located.field.type) : reserved?.type;
    const { lower, upper, nulls = null, values = null } = statistics.get(id) ?? {};
    const bounds = { lower: typedBound(type, lower), upper: typedBound(type, upper) };
    const status = current ? "current" : located ? "dropped" : reserved ? "reserved" : "unknown";
    return [
      {
        id,
        path: located?.path ?? column?.path ?? (reserved ? [reserved.name] : []),
        type: type ?? null,
        status,
        origin: current && footer ? originOf(current, footer) : null,
        storedPath: column?.path ?? null,
        storedType: column?.type ?? null,
        ...bounds,
        nulls,
        values,
      },
    ];
  });
}

const specFields = ({ specs }: TableMetadata, specId: number) =>
  specs.find(({ id }) => id === specId)?.fields ?? [];

export const describeField = ({ name, transform, sourceIds }: PartitionField) => ({
  name,
  transform,
  sourceIds,
});

export const partitionValues = (metadata: TableMetadata, entry: ManifestEntry) =>
  specFields(metadata, entry.specId).flatMap((field) => {
    const stored = entry.partition.get(field.fieldId);
    if (!stored) return [];
    const { type, value } = stored;
    const cell = value === null ? null : toCell(primitiveOf(type), value);
    return [{ ...describeField(field), type, value: cell }];
  });

export const partitionRanges = (metadata: TableMetadata, manifest: ManifestFile) =>
  specFields(metadata, manifest.specId).flatMap((field, index) => {
    const summary = manifest.partitions?.[index];
    if (!summary) return [];
    const source = widestField(metadata.schemas, field.sourceIds[0] ?? -1);
    const type = source && transformOf(field.transform, typeLabel(source.field.type))?.resultType;
    const [lower, upper] = [typedBound(type, summary.lower), typedBound(type, summary.upper)];
    return [{ ...describeField(field), lower, upper, containsNull: summary.containsNull }];
  });
