import type { ColumnMetaData, Compressors, PageHeader } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { decompressPage, readDataPage, readDataPageV2 } from "hyparquet/src/datapage.js";
import { readPlain } from "hyparquet/src/plain.js";
import { decompressBrotli, decompressLz4, decompressLz4Raw } from "hyparquet-compressors";
import { LRUCache } from "lru-cache";
import { checkLimit } from "../../problems/limits.ts";
import { asDamage, fail, inLibrary } from "../../problems/problem.ts";
import { concatBytes, viewOf } from "../../schema/bytes.ts";
import { crc32, gunzip, unzstdAtMost } from "../compression.ts";
import type { ByteSource } from "../stored.ts";
import type { Leaf } from "./column-tree.ts";

export const READ_AHEAD_BYTES = 64 * 1024;

const atMost = (length: number) => (size: number) => {
  if (size > length) throw new Error(`a page inflates beyond its ${length} bytes`);
};

const compressors: Compressors = {
  GZIP: (bytes, length) => gunzip(bytes, atMost(length)),
  ZSTD: (bytes, length) => unzstdAtMost(bytes, length, atMost(length)),
  BROTLI: decompressBrotli,
  LZ4: decompressLz4,
  LZ4_RAW: decompressLz4Raw,
};

export interface DecodedPage {
  definitions: ArrayLike<number>;
  repetitions: ArrayLike<number>;
  /** The physical value of the page's nth entry that is not null. */
  valueAt(index: number): unknown;
}

export interface Page {
  entries: number;
  /** Known from the header, except for a version 1 page of a repeated column. */
  rows: number | undefined;
  decode(): Promise<DecodedPage>;
}

const LARGE_PAGE_BYTES = 16 * 1024 * 1024;
const largePage = new LRUCache<ByteSource, { at: number; page: DecodedPage }>({
  max: 1,
  ttl: 10_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** A page of huge values is read in many replies, so the last such page is kept for a moment. */
async function decodedOnce(source: ByteSource, at: number, decode: Page["decode"]) {
  const known = largePage.get(source);
  if (known?.at === at) return known.page;
  largePage.clear();
  const page = await decode();
  largePage.set(source, { at, page });
  return page;
}

/** Reads forward through a chunk, so that a few rows never cost a whole row group. */
function chunkWindow(source: ByteSource, end: number) {
  let [start, bytes]: [number, Uint8Array] = [0, new Uint8Array()];
  return async (from: number, length: number): Promise<Uint8Array> => {
    const to = Math.min(from + length, end);
    if (from < start || to > start + bytes.length) {
      const held = from >= start ? bytes.subarray(from - start) : new Uint8Array();
      const more = await source.read(from + held.length, Math.min(to + READ_AHEAD_BYTES, end));
      [start, bytes] = [from, concatBytes([held, more])];
    }
    return bytes.subarray(from - start, to - start);
  };
}

type Window = ReturnType<typeof chunkWindow>;

async function readHeader(window: Window, position: number) {
  // A header has no length; statistics in it can make it large.
  for (let length = 1024; ; length *= 16) {
    const bytes = await window(position, length);
    try {
      const reader = { view: viewOf(bytes), offset: 0 };
      return { header: parquetHeader(reader), bodyAt: position + reader.offset };
    } catch (error) {
      if (bytes.length < length || length >= 2 ** 22) asDamage(error);
    }
  }
}

function checkHeader(header: PageHeader, entries: number, file: string): void {
  const sizes = [header.compressed_page_size, header.uncompressed_page_size, entries];
  const { data_page_header_v2: v2 } = header;
  if (v2)
    sizes.push(
      v2.num_rows,
      v2.num_nulls,
      v2.repetition_levels_byte_length,
      v2.definition_levels_byte_length,
    );
  if (!sizes.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new Error("a page header is damaged");
  }
  checkLimit("blockBytes", header.uncompressed_page_size, file);
  checkLimit("pageValues", entries, file);
}

/** A chunk's data pages, or those from the one at the offset `from`. */
export async function* pagesOf(source: ByteSource, chunk: ColumnMetaData, leaf: Leaf, from = 0) {
  const { codec, data_page_offset: dataAt, dictionary_page_offset: dictionaryAt } = chunk;
  if (codec === "LZO") fail("codec_unsupported", { file: source.path, codec });
  const stated = leaf.path.at(-1)?.element;
  if (!stated || stated.type !== chunk.type)
    throw new Error("a column chunk's type differs from the schema's");
  // hyparquet's INT96 loses the day where the nanoseconds are negative.
  const isInt96 = chunk.type === "INT96";
  const type: ColumnMetaData["type"] = isInt96 ? "FIXED_LEN_BYTE_ARRAY" : chunk.type;
  const element = isInt96 ? { ...stated, type, type_length: 12 } : stated;
  const decoder = { type, element, codec, compressors, parsers: DEFAULT_PARSERS };
  const column = { ...decoder, schemaPath: leaf.path, pathInSchema: chunk.path_in_schema };
  let position = Number(dictionaryAt && (dictionaryAt < dataAt || !dataAt) ? dictionaryAt : dataAt);
  const end = position + Number(chunk.total_compressed_size);
  if (!(position >= 4 && end <= source.size)) throw new Error("a column lies outside the file");
  const window = chunkWindow(source, end);
  // The dictionary comes with the first data page's header, in one request.
  const dictionaryBytes = Number(dataAt) - position;
  if (dictionaryBytes > 0) await window(position, dictionaryBytes);
  let dictionary: ArrayLike<unknown> = [];

  while (position < end) {
    const headerAt = position;
    const { header, bodyAt } = await readHeader(window, position);
    const { data_page_header: v1, data_page_header_v2: v2 } = header;
    const entries = (v1 ?? v2 ?? header.dictionary_page_header)?.num_values ?? 0;
    checkHeader(header, entries, source.path);
    position = bodyAt + header.compressed_page_size;
    const body = async () => {
      // A copy, since hyparquet's readers would otherwise run on into the bytes behind the page.
      const bytes = (await window(bodyAt, header.compressed_page_size)).slice();
      if (bytes.length < header.compressed_page_size) throw new Error("a page overruns its column");
      if (header.crc !== undefined && crc32(bytes) !== header.crc >>> 0) {
        throw new Error(`the checksum of the page at byte ${bodyAt} does not match`);
      }
      return bytes;
    };
    const plain = (bytes: Uint8Array) =>
      decompressPage(bytes, header.uncompressed_page_size, codec, compressors);

    if (header.type === "DICTIONARY_PAGE") {
      const bytes = await body();
      dictionary = inLibrary(() =>
        readPlain({ view: viewOf(plain(bytes)), offset: 0 }, type, entries, element.type_length),
      );
    } else if (headerAt < from) {
      if (from >= end) throw new Error("an offset index points outside its column");
      position = from;
    } else if (v1 || v2) {
      if (entries > chunk.num_values) throw new Error("a page has more values than its column");
      const decode = async (): Promise<DecodedPage> => {
        const bytes = await body();
        const { definitionLevels, repetitionLevels, dataPage } = inLibrary(() =>
          v1 ? readDataPage(plain(bytes), v1, column) : readDataPageV2(bytes, header, column),
        );
        const isIndexed = (v1 ?? v2)?.encoding.endsWith("_DICTIONARY");
        return {
          definitions: definitionLevels ?? [],
          repetitions: repetitionLevels,
          valueAt: (index) => (isIndexed ? dictionary[dataPage[index]] : dataPage[index]),
        };
      };
      const isLarge = header.uncompressed_page_size > LARGE_PAGE_BYTES;
      yield {
        entries,
        rows: leaf.repetition ? v2?.num_rows : entries,
        decode: isLarge ? () => decodedOnce(source, bodyAt, decode) : decode,
      } satisfies Page;
    }
  }
}
