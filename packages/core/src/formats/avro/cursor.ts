/** Reads Avro's binary encoding in place. It may run past the end: its user checks `at` afterwards. */
export class AvroCursor {
  bytes: Uint8Array;
  at: number;

  constructor(bytes: Uint8Array, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** An int, or a long that a number holds exactly. */
  long(): number {
    const first = this.bytes[this.at] ?? 0;
    if (first > 0x7f) return this.#longerLong();
    this.at++;
    return (first >> 1) ^ -(first & 1);
  }

  #longerLong(): number {
    const { bytes } = this;
    let at = this.at;
    let zigzag = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const byte = bytes[at++] ?? 0;
      zigzag |= (byte & 0x7f) << shift;
      if (byte < 0x80) {
        this.at = at;
        return (zigzag >> 1) ^ -(zigzag & 1);
      }
    }
    return this.#largeLong();
  }

  #largeLong(): number {
    let [zigzag, byte] = [0, 0x80];
    for (let scale = 1; byte > 0x7f; scale *= 128) {
      byte = this.bytes[this.at++] ?? 0;
      zigzag += (byte & 0x7f) * scale;
      if (!Number.isSafeInteger(zigzag)) throw new Error("a count or size is absurdly large");
    }
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  }

  exactLong(): bigint {
    let [zigzag, byte] = [0n, 0x80];
    for (let shift = 0n; byte > 0x7f; shift += 7n) {
      if (shift > 63n) throw new Error("a long has more than 64 bits");
      byte = this.bytes[this.at++] ?? 0;
      zigzag |= BigInt(byte & 0x7f) << shift;
    }
    return (zigzag >> 1n) ^ -(zigzag & 1n);
  }

  skipLong(): void {
    while ((this.bytes[this.at++] ?? 0) > 0x7f);
  }

  /** Passes over bytes or a string, and gives its length. */
  skipBytes(): number {
    const length = this.long();
    if (length < 0) throw new Error("a length is negative");
    this.at += length;
    return length;
  }

  takeBytes(): Uint8Array {
    const length = this.skipBytes();
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** How many items of an array or map follow. Zero ends it. */
  itemCount(): number {
    const count = this.long();
    // A negative count is followed by the items' size in bytes.
    if (count < 0) this.skipLong();
    if (Math.abs(count) > this.bytes.length) throw new Error(`an array claims ${count} items`);
    return Math.abs(count);
  }

  get isPastEnd(): boolean {
    return this.at > this.bytes.length;
  }
}
