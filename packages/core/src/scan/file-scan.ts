import type { DataFileReader, StoredValue } from "../formats/stored.ts";
import type { ManifestEntry, PartitionValue } from "../manifests/model.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { specById } from "../metadata/specs.ts";
import { decoding, problem } from "../problems/problem.ts";
import { nameMappingOf } from "../schema/name-mapping.ts";
import type { Cell, Field } from "../shapes/schema.ts";
import type { TableFiles } from "../storage/table-files.ts";
import type { ByteBudget } from "./byte-budget.ts";
import { BULK_ROWS, openDataFile } from "./data-file.ts";
import { hasFieldIds, identifyColumns } from "./field-ids.ts";
import { type Projection, projectionOf } from "./projection.ts";

/** All that reading needs of a table. */
export interface Scannable {
  metadata: TableMetadata;
  files: TableFiles;
}

function identityValues(metadata: TableMetadata, entry: ManifestEntry) {
  const constants = new Map<number, PartitionValue>();
  for (const { transform, sourceIds, fieldId } of specById(metadata, entry.specId).fields) {
    const [sourceId, value] = [sourceIds[0], entry.partition.get(fieldId)];
    if (transform === "identity" && sourceId !== undefined && value) constants.set(sourceId, value);
  }
  return constants;
}

async function storedRows(reader: DataFileReader, columns: number[], start: number, count: number) {
  const rows = Array.from({ length: count }, (): StoredValue[] => []);
  const fill = async (column: number) => {
    const values = await reader.read(column, start, count);
    rows.forEach((row, index) => {
      row[column] = values[index] ?? null;
    });
  };
  await Promise.all(columns.map(fill));
  return rows;
}

/** One file as these fields see it, deleted rows included. */
export async function scanFile(
  { metadata, files }: Scannable,
  entry: ManifestEntry,
  fields: Field[],
  options?: { keepsRows: boolean },
) {
  const file = files.resolve(entry.path);
  const reader = await openDataFile(files, entry, options);
  const mapping = hasFieldIds(reader.columns) ? undefined : nameMappingOf(metadata.properties);
  const { by, columns } = identifyColumns(reader.columns, mapping);
  const constants = identityValues(metadata, entry);
  const projection = await decoding(file, () =>
    projectionOf(fields, { file, columns, constants, isMapped: by !== "id" }),
  );
  async function readWith(
    own: Projection,
    start: number,
    count: number,
    only?: number[],
    budget?: ByteBudget,
  ): Promise<Cell[][]> {
    const available = Math.max(Math.min(count, reader.rowCount - start), 0);
    const rows = await storedRows(reader, own.columns, start, available);
    const wanted = only?.map((offset) => rows[offset] ?? []) ?? rows;
    return decoding(file, () => (budget?.take(wanted) ?? wanted).map(own.project));
  }
  return {
    file,
    format: entry.format,
    rowCount: reader.rowCount,
    rowBytes: reader.rowBytes,
    rowGroups: () => decoding(file, () => reader.rowGroups?.()),
    /** The file's top-level columns that the fields are read from. */
    columnsRead: projection.columns,
    notices: [
      ...entry.notices,
      ...reader.notices,
      ...(by === "position" ? [problem("ids_by_position", { file })] : []),
    ],
    columns,
    constants,
    identifiedBy: by,
    origins: projection.origins,
    /** Up to `count` rows from position `start`, or just those at the offsets in `only`. */
    read: (start: number, count: number, only?: number[], budget?: ByteBudget) =>
      readWith(projection, start, count, only, budget),
    readWith,
  };
}

export type FileScan = Awaited<ReturnType<typeof scanFile>>;

export async function* allRows(scan: FileScan): AsyncGenerator<Cell[][]> {
  for (let start = 0; start < scan.rowCount; start += BULK_ROWS) {
    yield await scan.read(start, BULK_ROWS);
  }
}
