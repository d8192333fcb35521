import { z } from "zod";
import { decodeCursor, encodeCursor } from "../formats/page-cursor.ts";

const PAGE_SIZE = 200;

export const startOf = (cursor: string | undefined) =>
  cursor ? decodeCursor(z.int().nonnegative(), cursor) : 0;

export function pageOf<Item>(all: Item[], cursor: string | undefined) {
  const start = startOf(cursor);
  const end = start + PAGE_SIZE;
  return { items: all.slice(start, end), next: end < all.length ? encodeCursor(end) : null };
}
