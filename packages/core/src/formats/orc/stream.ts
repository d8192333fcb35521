import { checkLimit } from "../../problems/limits.ts";
import { concatBytes } from "../../schema/bytes.ts";
import type { ByteSource } from "../stored.ts";
import type { Compression } from "./codecs.ts";
import { Message } from "./message.ts";

const READ_BYTES = { first: 64 * 1024, most: 1024 * 1024 };
const HEADER_BYTES = 3;
const NOTHING = new Uint8Array(0);

export interface Container {
  source: ByteSource;
  compression: Compression | undefined;
}

/** Bytes of a file, from `start` up to `end`. */
export interface Extent {
  start: number;
  end: number;
}

const endsEarly = () => new Error("a stream ends before its values do");

/** One stream, fetched and inflated as far as it is read. `fill` comes before `byte` and `take`. */
export class Stream {
  readonly #container: Container;
  /** What has not been fetched. */
  readonly #rest: Extent;
  #readBytes = READ_BYTES.first;
  #fetched: Uint8Array = NOTHING;
  #plain: Uint8Array = NOTHING;
  #at: number;

  /** `skipped` bytes of the first chunk are left out. */
  constructor(container: Container, extent: Extent, skipped = 0) {
    if (extent.start > extent.end || extent.end > container.source.size)
      throw new Error("a stream lies outside the file");
    this.#container = container;
    this.#rest = { ...extent };
    this.#at = skipped;
  }

  get heldBytes(): number {
    return this.#readBytes + this.#plain.length;
  }

  get #isDrained(): boolean {
    return !this.#fetched.length && this.#rest.start === this.#rest.end;
  }

  /** Whether `fill` has work to do. Asking first spares an await for each value. */
  lacks(length: number): boolean {
    return this.#plain.length - this.#at < length && !this.#isDrained;
  }

  async #stored(length: number): Promise<Uint8Array> {
    const missing = length - this.#fetched.length;
    if (missing > 0) {
      const { start, end } = this.#rest;
      this.#rest.start = Math.min(start + Math.max(missing + HEADER_BYTES, this.#readBytes), end);
      if (start + missing > end) throw endsEarly();
      const more = await this.#container.source.read(start, this.#rest.start);
      if (more.length < this.#rest.start - start) throw endsEarly();
      this.#fetched = this.#fetched.length ? concatBytes([this.#fetched, more]) : more;
      this.#readBytes = Math.min(this.#readBytes * 2, READ_BYTES.most);
    }
    const stored = this.#fetched.subarray(0, length);
    this.#fetched = this.#fetched.subarray(length);
    return stored;
  }

  async #chunk(): Promise<Uint8Array> {
    const { compression } = this.#container;
    const { start, end } = this.#rest;
    if (!compression)
      return this.#stored(this.#fetched.length || Math.min(end - start, this.#readBytes));
    const [low = 0, middle = 0, high = 0] = await this.#stored(HEADER_BYTES);
    const chunk = await this.#stored((low | (middle << 8) | (high << 16)) >> 1);
    return low & 1 ? chunk : compression.inflate(chunk);
  }

  /** Makes `length` bytes ready, or all that are left. */
  async fill(length: number): Promise<void> {
    const parts = [this.#plain.subarray(this.#at)];
    this.#at = Math.max(this.#at - this.#plain.length, 0);
    for (let size = parts[0]?.length ?? 0; size - this.#at < length && !this.#isDrained; ) {
      const chunk = await this.#chunk();
      parts.push(chunk);
      size += chunk.length;
      checkLimit("blockBytes", size, this.#container.source.path);
    }
    this.#plain = concatBytes(parts);
  }

  byte(): number {
    const byte = this.#plain[this.#at++];
    if (byte === undefined) throw endsEarly();
    return byte;
  }

  take(length: number): Uint8Array {
    if (length && this.#at + length > this.#plain.length) throw endsEarly();
    this.#at += length;
    return this.#plain.subarray(this.#at - length, this.#at);
  }

  /** A varint of at most `mostBytes`. */
  varint(mostBytes = 10): bigint {
    let value = 0n;
    // Four bytes at a time fit a plain number.
    for (let done = 0; done < mostBytes; done += 4) {
      let [part, byte] = [0, 0x80];
      for (let shift = 0; shift < 28 && byte & 0x80; shift += 7) {
        byte = this.byte();
        part |= (byte & 0x7f) << shift;
      }
      value = done ? value | (BigInt(part) << BigInt(done * 7)) : BigInt(part);
      if (byte < 0x80) return value;
    }
    throw new Error("a number has too many digits");
  }

  async all(): Promise<Uint8Array> {
    this.#readBytes = Math.max(this.#rest.end - this.#rest.start, 1);
    checkLimit("blockBytes", this.#readBytes, this.#container.source.path);
    await this.fill(Infinity);
    return this.#plain;
  }
}

/** The message that fills an extent, with about the memory that it takes once decoded. */
export async function messageAt(container: Container, extent: Extent) {
  const plain = await new Stream(container, extent).all();
  return { message: new Message(plain), bytes: plain.length * 8 + 1 };
}
