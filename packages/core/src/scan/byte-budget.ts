import type { StoredValue } from "../formats/stored.ts";

/** Of stored values in one reply. Binary ones take twice that as text. */
export const REPLY_BYTES = 8 * 1024 * 1024;

function sizeOf(value: StoredValue | undefined): number {
  if (Array.isArray(value)) return value.reduce<number>((sum, item) => sum + sizeOf(item), 0);
  return typeof value === "string" || value instanceof Uint8Array ? value.length + 1 : 1;
}

/** Ends a page of large rows early. The row that spends the last of it is still taken. */
export class ByteBudget {
  #left: number;

  constructor(bytes = REPLY_BYTES) {
    this.#left = bytes;
  }

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  /** How many rows of this size are worth decoding at once. */
  roomFor(rowBytes: number): number {
    return Math.max(Math.ceil(this.#left / (rowBytes || 1)), 1);
  }

  /** The first of these rows, for as long as the budget lasts. */
  take(rows: StoredValue[][]): StoredValue[][] {
    return rows.filter((row) => {
      if (this.isSpent) return false;
      this.#left -= sizeOf(row);
      return true;
    });
  }
}
