import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../fixtures/orc/orders/data/", import.meta.url);

/** The data file of fixtures/orc/orders, which is larger than its delete files. */
export const ORDERS_FILE = readdirSync(FOLDER)
  .map((name) => new Uint8Array(readFileSync(new URL(name, FOLDER))))
  .sort((a, b) => b.length - a.length)[0];

/** Bytes as a file, with the ranges that were read of it. */
export function sourceOf(bytes) {
  const reads = [];
  async function read(start, end) {
    reads.push({ start, end });
    return bytes.slice(start, end);
  }
  return { path: "orders.orc", size: bytes.length, read, reads };
}
