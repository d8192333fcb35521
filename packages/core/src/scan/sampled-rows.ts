import type { ManifestEntry } from "../manifests/model.ts";
import { digestOf, schemaDigest } from "../metadata/base.ts";
import { NAME_MAPPING } from "../schema/name-mapping.ts";
import type { Cell, Field } from "../shapes/schema.ts";
import type { DeleteIndex } from "./applicable-deletes.ts";
import { ByteBudget, REPLY_BYTES } from "./byte-budget.ts";
import { type Scannable, scanFile } from "./file-scan.ts";
import { liveRowsOf } from "./rows-builder.ts";

type FileRows = Awaited<ReturnType<typeof liveRowsOf>>;

const CELL_BYTES = 32;

function sizeOf(cell: Cell): number {
  if (typeof cell === "string") return CELL_BYTES + cell.length * 2;
  if (typeof cell !== "object" || cell === null) return CELL_BYTES;
  return Object.values(cell).reduce<number>((sum, inner) => sum + sizeOf(inner), CELL_BYTES);
}

const firstRows = (limit: number, bytes: number) => ({
  start: 0,
  limit,
  budget: new ByteBudget(bytes),
});

export const allRowsOf = (table: Scannable, deletesOf: DeleteIndex, entry: ManifestEntry) =>
  liveRowsOf(table, deletesOf, entry, table.metadata.schema, firstRows(entry.records, Infinity));

/** A file's first rows in the current snapshot. They are kept, since each edit previews them again. */
export function sampledRowsOf(
  table: Scannable,
  deletesOf: DeleteIndex,
  entry: ManifestEntry,
  limit: number,
  bytes: number,
) {
  const { schema, properties, currentSnapshotId } = table.metadata;
  const key = digestOf([
    currentSnapshotId,
    schemaDigest(schema),
    properties[NAME_MAPPING],
    limit,
    bytes,
  ]);
  return table.files.decoded(
    entry.path,
    `sample ${key}`,
    () => liveRowsOf(table, deletesOf, entry, schema, firstRows(limit, bytes)),
    ({ rows, scan }) =>
      sizeOf(rows.map(({ values }) => values)) + scan.columns.length * 20 * CELL_BYTES,
  );
}

const readsAlike = (a: Field, b: Field) =>
  a.type === b.type && a.required === b.required && a["initial-default"] === b["initial-default"];

/** The same rows under another schema. Only the columns that read differently are read. */
export async function rowsAgain(
  table: Scannable,
  deletesOf: DeleteIndex,
  entry: ManifestEntry,
  known: FileRows & { table: Scannable },
): Promise<FileRows> {
  const [{ schema, properties }, old] = [table.metadata, known.table.metadata];
  const oldFields =
    properties[NAME_MAPPING] === old.properties[NAME_MAPPING] ? old.schema.fields : [];
  const places = new Map(oldFields.map((field, index) => [field.id, { field, index }]));
  const fields: Field[] = [];
  const sources = schema.fields.map((field) => {
    const place = places.get(field.id);
    const isKept = place !== undefined && readsAlike(place.field, field);
    return { isKept, index: isKept ? place.index : fields.push(field) - 1 };
  });
  const [scan, changed] = await Promise.all([
    scanFile(table, entry, schema.fields),
    liveRowsOf(
      table,
      deletesOf,
      entry,
      { ...schema, fields },
      firstRows(known.rows.length, REPLY_BYTES),
    ),
  ]);
  const rows = changed.rows.map(({ position, values }, row) => {
    const kept = known.rows[row]?.values ?? [];
    return {
      position,
      values: sources.map(({ isKept, index }) => (isKept ? kept : values)[index] ?? null),
    };
  });
  return { ...changed, scan, rows };
}
