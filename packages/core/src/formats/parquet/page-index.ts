import type { ColumnChunk } from "hyparquet";
import { readOffsetIndex } from "hyparquet/src/indexes.js";
import { inLibrary } from "../../problems/problem.ts";
import { viewOf } from "../../schema/bytes.ts";
import type { ByteSource } from "../stored.ts";

export interface PageLocation {
  offset: number;
  /** Within its row group. */
  firstRow: number;
}

export async function readerAt(source: ByteSource, offset: bigint | number, length: number) {
  const start = Number(offset);
  return {
    view: viewOf(await source.read(start, Math.min(start + length, source.size))),
    offset: 0,
  };
}

const known = new WeakMap<ColumnChunk, PageLocation[]>();

/** Where a chunk's data pages lie, if the file has an offset index. */
export async function pageLocations(
  source: ByteSource,
  chunk: ColumnChunk,
): Promise<PageLocation[] | undefined> {
  const { offset_index_offset: offset, offset_index_length: length } = chunk;
  if (known.has(chunk) || !offset || !length) return known.get(chunk);
  const reader = await readerAt(source, offset, length);
  const pages = inLibrary(() => readOffsetIndex(reader)).page_locations.map((page) => ({
    offset: Number(page.offset),
    firstRow: Number(page.first_row_index),
  }));
  const isOrdered = pages.every((page, at) => {
    const before = pages[at - 1];
    return before
      ? page.offset > before.offset && page.firstRow >= before.firstRow
      : page.firstRow === 0;
  });
  if (!isOrdered) throw new Error("an offset index is out of order");
  known.set(chunk, pages);
  return pages;
}
