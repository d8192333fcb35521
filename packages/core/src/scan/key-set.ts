import { crc32 } from "../formats/compression.ts";
import { compareBytes, concatBytes, toUtf8 } from "../schema/bytes.ts";

/**
 * A set of texts in three flat arrays. It takes a fifth of what a `Set` would, so that the keys of
 * many equality delete files stay in the cache together, and none is decoded twice.
 */
export class KeySet {
  #text: Uint8Array = new Uint8Array(256);
  /** Where each key ends in the text, from place 1. */
  readonly #ends: Uint32Array;
  /** Open addressing: a key's place, or 0. */
  readonly #slots: Uint32Array;
  #count = 0;

  constructor(capacity: number) {
    this.#ends = new Uint32Array(capacity + 1);
    this.#slots = new Uint32Array(Math.ceil(capacity * 1.5) + 1);
  }

  get bytes(): number {
    return this.#text.byteLength + this.#ends.byteLength + this.#slots.byteLength + 500;
  }

  /** The slot that holds the key, or the empty one where it belongs. */
  #slotOf(key: Uint8Array): number {
    const slots = this.#slots;
    for (let slot = crc32(key) % slots.length; ; slot = (slot + 1) % slots.length) {
      const place = slots[slot];
      if (!place) return slot;
      if (!compareBytes(key, this.#text.subarray(this.#ends[place - 1], this.#ends[place])))
        return slot;
    }
  }

  has(key: string): boolean {
    return this.#slots[this.#slotOf(toUtf8(key))] !== 0;
  }

  add(text: string): void {
    const key = toUtf8(text);
    const slot = this.#slotOf(key);
    if (this.#slots[slot]) return;
    const start = this.#ends[this.#count] ?? 0;
    if (start + key.length > this.#text.length)
      this.#text = concatBytes([this.#text, new Uint8Array((start >> 1) + key.length)]);
    this.#text.set(key, start);
    this.#slots[slot] = ++this.#count;
    this.#ends[this.#count] = start + key.length;
  }
}
