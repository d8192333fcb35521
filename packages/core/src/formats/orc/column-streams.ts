import type { OrcField } from "./column-tree.ts";
import { booleanRun, byteRun, integerRun, Runs } from "./runs.ts";
import { Stream } from "./stream.ts";
import type { StreamKind, Stripe } from "./stripe.ts";

/**
 * Opens the streams of one column in a stripe, at the `positions` of an entry of its row index.
 * Each stream takes its share of those, so they must be opened in the order of ORC's specification.
 */
export class ColumnStreams {
  readonly stripe: Stripe;
  readonly field: OrcField;
  readonly #positions: number[] | undefined;
  readonly #opened: Stream[] = [];
  #taken = 0;
  /** Of its dictionary, once that is read. */
  dictionaryBytes = 0;

  constructor(stripe: Stripe, field: OrcField, positions?: number[]) {
    this.stripe = stripe;
    this.field = field;
    this.#positions = positions;
  }

  /** False if the entry was not made for the streams that were opened. */
  get fitsPositions(): boolean {
    return !this.#positions || this.#taken === this.#positions.length;
  }

  get heldBytes(): number {
    return this.#opened.reduce((sum, stream) => sum + stream.heldBytes, this.dictionaryBytes);
  }

  #position(): number {
    return this.#positions?.[this.#taken++] ?? 0;
  }

  raw(kind: StreamKind): Stream {
    const { file } = this.stripe;
    const { start, end } = this.stripe.extentOf(this.field, kind) ?? { start: 0, end: 0 };
    const extent = { start: Math.min(start + this.#position(), end), end };
    const stream = new Stream(file, extent, file.compression ? this.#position() : 0);
    this.#opened.push(stream);
    return stream;
  }

  bytes(kind: StreamKind): Runs<number> {
    return new Runs(this.raw(kind), byteRun, this.#position());
  }

  booleans(kind: StreamKind): Runs<boolean> {
    return new Runs(this.raw(kind), booleanRun, this.#position() * 8 + this.#position());
  }

  integers(kind: StreamKind, { isSigned = true } = {}): Runs<bigint> {
    const { version } = this.stripe.encodingOf(this.field);
    return new Runs(this.raw(kind), integerRun(version, isSigned), this.#position());
  }

  /** Lengths, or places in a dictionary. */
  counts(kind: StreamKind): (count: number) => Promise<number[]> {
    const runs = this.integers(kind, { isSigned: false });
    return async (count) =>
      (await runs.take(count)).map((value) => {
        if (value < 0n) throw new Error(`the column ${this.field.name} has a negative length`);
        return Number(value);
      });
  }
}
