import type { FileMetaData } from "hyparquet";
import { deserializeTCompactProtocol } from "hyparquet/src/thrift.js";
import { decoding, inLibrary } from "../../problems/problem.ts";
import { viewOf } from "../../schema/bytes.ts";
import type { Value } from "../../schema/values.ts";
import type { ByteSource, RowGroupIndex, StoredStatistics } from "../stored.ts";
import { bloomMayHold } from "./bloom.ts";
import type { Leaf, ParquetField } from "./column-tree.ts";
import { pageLocations, readerAt } from "./page-index.ts";

/** Statistics are read from the Thrift itself, since hyparquet's conversions of them round. */

type Bytes = Uint8Array | undefined;

interface RawStatistics {
  /** The old bounds, which are in signed order whatever the type. */
  field_1?: Bytes;
  field_2?: Bytes;
  field_3?: bigint;
  field_5?: Bytes;
  field_6?: Bytes;
}

interface RawFooter {
  field_4?: { field_1?: { field_3?: { field_12?: RawStatistics } }[] }[];
  /** For each leaf, whether its bounds are in the order of its type. */
  field_7?: { field_1?: unknown }[];
}

interface RawColumnIndex {
  field_1?: boolean[];
  field_2?: Bytes[];
  field_3?: Bytes[];
  field_5?: bigint[];
}

const NUMBERS: Record<string, [size: number, read: (view: DataView) => number | bigint]> = {
  INT32: [4, (view) => view.getInt32(0, true)],
  INT64: [8, (view) => view.getBigInt64(0, true)],
  FLOAT: [4, (view) => view.getFloat32(0, true)],
  DOUBLE: [8, (view) => view.getFloat64(0, true)],
};

function boundOf({ type: stored }: ParquetField, leaf: Leaf, bytes: Bytes): Value | undefined {
  const { type = "", type_length: length } = leaf.path.at(-1)?.element ?? {};
  if (!bytes || type === "INT96") return undefined;
  if (stored === "string" || stored === "binary") return bytes;
  if (type === "BOOLEAN") return bytes.length === 1 ? bytes[0] !== 0 : undefined;
  const [size = length ?? bytes.length, read] = NUMBERS[type] ?? [];
  return bytes.length === size
    ? leaf.convert((read ? read(viewOf(bytes)) : bytes) as never)
    : undefined;
}

function isSigned({ path }: Leaf): boolean {
  const {
    type = "",
    logical_type: logical,
    converted_type: converted,
  } = path.at(-1)?.element ?? {};
  const isUnsigned =
    logical?.type === "INTEGER" ? !logical.isSigned : converted?.startsWith("UINT");
  return type in NUMBERS && !isUnsigned;
}

/** `footerBytes` are those that `footer` was read from. */
export function rowGroupsOf(
  source: ByteSource,
  footer: FileMetaData,
  footerBytes: Uint8Array,
  columns: ParquetField[],
): RowGroupIndex[] {
  const raw: RawFooter = inLibrary(() =>
    deserializeTCompactProtocol({ view: viewOf(footerBytes), offset: 0 }),
  );
  function find([first = 0, ...below]: number[]) {
    const field = below.reduce((parent, index) => parent?.children[index], columns[first]);
    const leaf = field?.children.length ? undefined : field?.leaves[0];
    if (!field || !leaf || leaf.repetition) return undefined;
    const isOrdered = isSigned(leaf) || raw.field_7?.[leaf.index]?.field_1 !== undefined;
    const bounds = (lower: Bytes, upper: Bytes) =>
      isOrdered && { lower: boundOf(field, leaf, lower), upper: boundOf(field, leaf, upper) };
    return { leaf, bounds };
  }
  const countOf = (stated: bigint | undefined) =>
    stated === undefined || stated < 0 ? undefined : Number(stated);

  let end = 0;
  return footer.row_groups.map((group, number): RowGroupIndex => {
    const [start, count] = [end, Number(group.num_rows)];
    end += count;

    async function pages(column: number[]): Promise<StoredStatistics[] | undefined> {
      const found = find(column);
      const chunk = found && group.columns[found.leaf.index];
      if (!chunk?.column_index_offset || !chunk.column_index_length || chunk.crypto_metadata)
        return undefined;
      const [locations, reader] = await Promise.all([
        pageLocations(source, chunk),
        readerAt(source, chunk.column_index_offset, chunk.column_index_length),
      ]);
      const index: RawColumnIndex = inLibrary(() => deserializeTCompactProtocol(reader));
      if (!locations?.length || locations.length !== index.field_1?.length) return undefined;
      return locations.map(({ firstRow }, page) => ({
        start: start + firstRow,
        count: (locations[page + 1]?.firstRow ?? count) - firstRow,
        // Some writers call a page null when they kept no statistics for it, so only a count tells.
        nulls:
          index.field_1?.[page] && !index.field_5?.[page]
            ? undefined
            : countOf(index.field_5?.[page]),
        ...(!index.field_1?.[page] && found?.bounds(index.field_2?.[page], index.field_3?.[page])),
      }));
    }

    return {
      start,
      count,
      statistics(column) {
        const found = find(column);
        const own = found && raw.field_4?.[number]?.field_1?.[found.leaf.index]?.field_3?.field_12;
        if (!found || !own) return undefined;
        const old = isSigned(found.leaf) ? own : {};
        const bounds = found.bounds(own.field_6 ?? old.field_2, own.field_5 ?? old.field_1);
        return { start, count, nulls: countOf(own.field_3), ...bounds };
      },
      async mayHold(column, values) {
        const { leaf } = find(column) ?? {};
        const { meta_data: chunk, crypto_metadata: isEncrypted } =
          (leaf && group.columns[leaf.index]) ?? {};
        return (
          !leaf ||
          !chunk ||
          Boolean(isEncrypted) ||
          decoding(source.path, () => bloomMayHold(source, chunk, leaf, values))
        );
      },
      pages: (column) => decoding(source.path, () => pages(column)),
    };
  });
}
