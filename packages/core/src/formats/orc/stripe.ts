import type { OrcField } from "./column-tree.ts";
import type { OrcFile, StripePlace } from "./footer.ts";
import { Kept } from "./kept.ts";
import type { Message } from "./message.ts";
import { type Extent, messageAt } from "./stream.ts";

const STREAM_KINDS = {
  present: 0,
  data: 1,
  length: 2,
  dictionary: 3,
  secondary: 5,
  index: 6,
  bloom: 8,
};

export type StreamKind = keyof typeof STREAM_KINDS;

export interface Encoding {
  /** Of its runs of integers. */
  version: 1 | 2;
  /** Only if the column has a dictionary. */
  dictionarySize?: number;
}

/** A stripe whose footer has been read. */
export interface Stripe extends StripePlace {
  file: OrcFile;
  kept: Kept;
  /** The time zone of the machine that wrote it. */
  zone: string;
  encodingOf(field: OrcField): Encoding;
  /** Writers leave out a stream that would be empty. */
  extentOf(field: OrcField, kind: StreamKind): Extent | undefined;
  /** An entry for each `stride` rows, if the column has a row index or bloom filters. */
  entriesOf(field: OrcField, kind: "index" | "bloom"): Promise<Message[] | undefined>;
  bytes: number;
}

function extentsOf(footer: Message, { start, end }: Extent): Map<string, Extent> {
  const extents = new Map<string, Extent>();
  let at = start;
  for (const stream of footer.messages(1)) {
    const extent = { start: at, end: at + (stream.number(3) ?? 0) };
    if (extent.end > at) extents.set(`${stream.number(2) ?? 0} ${stream.number(1) ?? 0}`, extent);
    at = extent.end;
  }
  if (at > end) throw new Error("a stripe's streams are longer than it is");
  return extents;
}

export async function readStripe(file: OrcFile, place: StripePlace): Promise<Stripe> {
  const { message: footer, bytes } = await messageAt(file, place.footer);
  const extents = extentsOf(footer, place.streams);
  const encodings = footer.messages(2).map((each) => [each.number(1) ?? 0, each.number(2) ?? 0]);
  const extentOf: Stripe["extentOf"] = ({ column }, kind) =>
    extents.get(`${column} ${STREAM_KINDS[kind]}`);
  const kept = new Kept();
  return {
    ...place,
    file,
    kept,
    zone: footer.text(3) || "UTC",
    extentOf,
    encodingOf({ column, name }) {
      const [kind, size] = encodings[column] ?? [];
      if (kind === undefined || kind > 3)
        throw new Error(`the column ${name} has no known encoding`);
      return { version: kind < 2 ? 1 : 2, dictionarySize: kind % 2 ? size : undefined };
    },
    async entriesOf(field, kind) {
      const extent = extentOf(field, kind);
      if (!extent || !file.stride) return undefined;
      const { message } = await kept.load(`${kind} ${field.column}`, () => messageAt(file, extent));
      const entries = message.messages(1);
      return entries.length === Math.ceil(place.count / file.stride) ? entries : undefined;
    },
    // It keeps its file in memory.
    bytes: bytes * 2 + file.bytes,
  };
}
