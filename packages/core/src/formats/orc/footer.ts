import { fail, isBug } from "../../problems/problem.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import { servedFromTail, tailOf, tailWithFooter } from "../file-tail.ts";
import type { ByteSource } from "../stored.ts";
import { compressionOf } from "./codecs.ts";
import { type OrcField, orcColumns } from "./column-tree.ts";
import { Message } from "./message.ts";
import { type Container, type Extent, messageAt } from "./stream.ts";

const MAGIC = "ORC";
const PROLEPTIC_CALENDAR = 2;

export interface StripePlace {
  /** The position of its first row in the file. */
  start: number;
  count: number;
  streams: Extent;
  footer: Extent;
}

export interface OrcFile extends Container {
  root: OrcField;
  stripes: StripePlace[];
  rowCount: number;
  /** The rows between two entries of a stripe's row index, or 0 if there is none. */
  stride: number;
  /** Of the whole file, for each column, not yet decoded. */
  statistics: Uint8Array[];
  stripeStatistics: Extent;
  /** ORC's Java library numbers the faults that it has mended. Other writers count as free of them. */
  javaVersion: number;
  isProleptic: boolean;
  /** About the memory that this takes. */
  bytes: number;
}

function postscriptIn(tail: Uint8Array): Message | undefined {
  const length = tail.at(-1) ?? 0;
  try {
    const postscript = new Message(tail.subarray(-1 - length, -1));
    return length < tail.length && postscript.number(1) ? postscript : undefined;
  } catch (error) {
    if (isBug(error)) throw error;
    return undefined;
  }
}

async function readPostscript(source: ByteSource, tail: Uint8Array): Promise<Message> {
  const { path: file, size } = source;
  const postscript = postscriptIn(tail);
  if (postscript?.text(8000) === MAGIC) return postscript;
  if (!MAGIC.startsWith(fromUtf8(await source.read(0, Math.min(size, MAGIC.length)))))
    throw new Error("it is not an ORC file");
  // Hive 0.11 marked only the file's beginning.
  return postscript && !postscript.bytes(8000) ? postscript : fail("file_cut", { file, size });
}

function stripesOf(footer: Message, contentEnd: number): StripePlace[] {
  let [rows, reached] = [0, 0];
  return footer.messages(3).map((stripe) => {
    const [offset = 0, index = 0, data = 0, length = 0, count = 0] = [1, 2, 3, 4, 5].map((field) =>
      stripe.number(field),
    );
    const end = offset + index + data;
    if (offset < reached || end + length > contentEnd)
      throw new Error("a stripe lies outside its place");
    reached = end + length;
    rows += count;
    const streams = { start: offset, end };
    return { start: rows - count, count, streams, footer: { start: end, end: reached } };
  });
}

/** A file ends with its stripes' statistics, its footer, a postscript, and that one's length. */
export async function readFooter(whole: ByteSource): Promise<OrcFile> {
  const { path: file, size } = whole;
  const first = await whole.read(tailOf(size).start, size);
  const postscript = await readPostscript(servedFromTail(whole, first), first);
  const version = postscript.numbers(4);
  if (version[0]) throw new Error(`it is in ORC's unreleased format ${version.join(".")}`);
  const end = size - 1 - (first.at(-1) ?? 0);
  const start = end - (postscript.number(1) ?? 0);
  const tail = await tailWithFooter(whole, first, size - start);
  const container = {
    source: servedFromTail(whole, tail),
    compression: compressionOf(file, postscript.number(2) ?? 0, postscript.number(3)),
  };
  const { message: footer, bytes } = await messageAt(container, { start, end });
  // In place of an encrypted column, a reader without the key would find masked values.
  if (footer.message(10)?.parts(3).length) fail("file_encrypted", { file });
  const stripeStatistics = { start: start - (postscript.number(5) ?? 0), end: start };
  const stripes = stripesOf(footer, stripeStatistics.start);
  const rowCount = stripes.reduce((sum, { count }) => sum + count, 0);
  const stated = footer.number(6) ?? rowCount;
  if (rowCount !== stated || !Number.isSafeInteger(rowCount))
    throw new Error(`its stripes hold ${rowCount} rows, its footer counts ${stated}`);
  return {
    ...container,
    root: orcColumns(footer.messages(4), file),
    stripes,
    rowCount,
    stride: footer.number(8) ?? 0,
    statistics: footer.parts(7),
    stripeStatistics,
    javaVersion: footer.number(9) ? Infinity : (postscript.number(6) ?? 0),
    isProleptic: footer.number(11) === PROLEPTIC_CALENDAR,
    bytes: tail.length + bytes,
  };
}
