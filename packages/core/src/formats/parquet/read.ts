import { type FileMetaData, parquetMetadata, type RowGroup } from "hyparquet";
import { decoding, fail, inLibrary, problem } from "../../problems/problem.ts";
import { fromUtf8, viewOf } from "../../schema/bytes.ts";
import { servedFromTail, tailOf, tailWithFooter } from "../file-tail.ts";
import type { ByteSource, DataFileReader, RowGroupIndex, StoredValue } from "../stored.ts";
import { assembleRows, collectEntries } from "./assemble.ts";
import { type ParquetField, parquetColumns } from "./column-tree.ts";
import { pageLocations } from "./page-index.ts";
import { pagesOf, READ_AHEAD_BYTES } from "./pages.ts";
import { rowGroupsOf } from "./row-groups.ts";

export async function readFooter(
  source: ByteSource,
): Promise<{ footer: FileMetaData; tail: Uint8Array }> {
  const { path: file, size } = source;
  let tail = await source.read(tailOf(size).start, size);
  const magic = fromUtf8(tail.subarray(-4));
  if (magic === "PARE") fail("file_encrypted", { file });
  if (magic !== "PAR1" || size < 12) {
    const begins = fromUtf8(await source.read(0, Math.min(size, 4)));
    if ("PAR1".startsWith(begins)) fail("file_cut", { file, size });
    throw new Error("it is not a Parquet file");
  }
  const length = viewOf(tail).getUint32(tail.length - 8, true) + 8;
  tail = await tailWithFooter(source, tail, length);
  return { footer: inLibrary(() => parquetMetadata(tail, { geoparquet: false })), tail };
}

async function readGroup(
  source: ByteSource,
  group: RowGroup,
  column: ParquetField,
  start: number,
  end: number,
): Promise<StoredValue[]> {
  const entries = await Promise.all(
    column.leaves.map(async (leaf) => {
      const chunk = group.columns[leaf.index];
      if (chunk?.crypto_metadata) fail("file_encrypted", { file: source.path });
      if (!chunk?.meta_data) throw new Error(`a row group lacks the column ${column.name}`);
      const isFar = start > 0 && chunk.meta_data.total_compressed_size > READ_AHEAD_BYTES;
      const locations = isFar ? await pageLocations(source, chunk) : undefined;
      const { offset, firstRow = 0 } = locations?.findLast((page) => page.firstRow <= start) ?? {};
      const pages = pagesOf(source, chunk.meta_data, leaf, offset);
      return [leaf, await collectEntries(pages, leaf, start - firstRow, end - firstRow)] as const;
    }),
  );
  return assembleRows(column, new Map(entries), end - start);
}

const rowBytesOf = ({ columns, num_rows }: RowGroup) =>
  columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.total_uncompressed_size ?? 0), 0) /
  Math.max(Number(num_rows), 1);

/** Reads the footer. Rows are read later, page by page. */
export async function openParquet(file: ByteSource): Promise<DataFileReader & { bytes: number }> {
  const { footer, tail } = await readFooter(file);
  const source = servedFromTail(file, tail);
  const { columns, foreign } = parquetColumns(footer.schema);
  const sizes = footer.row_groups.map((group) => Number(group.num_rows));
  const rowCount = sizes.reduce((sum, size) => sum + size, 0);
  if (!sizes.every((size) => size >= 0)) throw new Error("a row group has no valid row count");
  const notices = foreign.map((each) =>
    problem("stored_type_foreign", { file: file.path, ...each }),
  );
  const expected = Number(footer.num_rows);
  // Some writers leave the footer's count at zero.
  if (expected !== rowCount) {
    if (expected)
      throw new Error(`its row groups hold ${rowCount} rows, its footer counts ${expected}`);
    notices.push(problem("footer_count_zero", { file: file.path, found: rowCount }));
  }

  async function read(index: number, start: number, count: number): Promise<StoredValue[]> {
    const column = columns[index];
    const parts: StoredValue[][] = [];
    let first = 0;
    for (const group of footer.row_groups) {
      const size = Number(group.num_rows);
      const [from, to] = [Math.max(start - first, 0), Math.min(start + count - first, size)];
      if (column && from < to) parts.push(await readGroup(source, group, column, from, to));
      first += size;
    }
    return parts.flat();
  }

  let rowGroups: RowGroupIndex[] | undefined;
  return {
    columns,
    rowCount,
    notices,
    rowGroups: () =>
      (rowGroups ??= rowGroupsOf(
        source,
        footer,
        tail.subarray(-8 - footer.metadata_length, -8),
        columns,
      )),
    rowBytes: async () =>
      footer.row_groups.reduce((most, group) => Math.max(most, rowBytesOf(group)), 0),
    bytes: tail.length + footer.metadata_length * 8,
    read: (index, start, count) => decoding(file.path, () => read(index, start, count)),
  };
}
