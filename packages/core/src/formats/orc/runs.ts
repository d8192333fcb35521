import { fromZigzag } from "./message.ts";
import type { Stream } from "./stream.ts";

/** 512 values and 31 patches of 64 bits, and a header. */
const MOST_RUN_BYTES = 4400;

/** Decodes the next run of a stream. */
export type RunDecoder<T> = (stream: Stream) => T[];

/** The values of a stream that is encoded in runs. Memory follows the runs found, not a count claimed. */
export class Runs<T> {
  readonly #stream: Stream;
  readonly #decode: RunDecoder<T>;
  #run: T[] = [];
  #at: number;

  /** The first `skipped` values are left out. */
  constructor(stream: Stream, decode: RunDecoder<T>, skipped = 0) {
    this.#stream = stream;
    this.#decode = decode;
    this.#at = skipped;
  }

  async take(count: number): Promise<T[]> {
    const values: T[] = [];
    while (values.length < count) {
      if (this.#at >= this.#run.length) {
        if (this.#stream.lacks(MOST_RUN_BYTES)) await this.#stream.fill(MOST_RUN_BYTES);
        this.#at -= this.#run.length;
        this.#run = this.#decode(this.#stream);
      }
      const end = Math.min(this.#run.length, this.#at + count - values.length);
      for (; this.#at < end; this.#at++) values.push(this.#run[this.#at] as T);
    }
    return values;
  }
}

function times<T>(count: number, next: (index: number) => T): T[] {
  const values: T[] = [];
  for (let index = 0; index < count; index++) values.push(next(index));
  return values;
}

const signedByte = (stream: Stream) => (stream.byte() << 24) >> 24;

export const byteRun: RunDecoder<number> = (stream) => {
  const header = signedByte(stream);
  if (header < 0) return times(-header, () => signedByte(stream));
  return new Array<number>(header + 3).fill(signedByte(stream));
};

export const booleanRun: RunDecoder<boolean> = (stream) => {
  const bytes = byteRun(stream);
  return times(bytes.length * 8, (bit) => ((bytes[bit >> 3] ?? 0) & (0x80 >> (bit & 7))) !== 0);
};

/** Writers let sums of 64 bits wrap around. */
const wrapped = (value: bigint) => BigInt.asIntN(64, value);

type Sign = (value: bigint) => bigint;

function runV1(stream: Stream, sign: Sign): bigint[] {
  const header = signedByte(stream);
  if (header < 0) return times(-header, () => sign(stream.varint()));
  const step = signedByte(stream);
  const base = sign(stream.varint());
  return times(header + 3, (index) => wrapped(base + BigInt(index * step)));
}

/** The widths in bits that five bits can name. */
const WIDTHS = [...times(24, (index) => index + 1), 26, 28, 30, 32, 40, 48, 56, 64];
const widthAt = (code: number) => WIDTHS[code & 31] ?? 64;

/** Numbers of `width` bits, the highest bit first. */
function unpack(stream: Stream, count: number, width: number): bigint[] {
  let [byte, left] = [0, 0];
  function bits(wanted: number): number {
    let value = 0;
    for (let missing = wanted; missing > 0; ) {
      if (!left) {
        byte = stream.byte();
        left = 8;
      }
      const taken = Math.min(missing, left);
      left -= taken;
      missing -= taken;
      value = value * (1 << taken) + ((byte >> left) & ((1 << taken) - 1));
    }
    return value;
  }
  if (width <= 48) return times(count, () => BigInt(bits(width)));
  return times(count, () => (BigInt(bits(width - 32)) << 32n) | BigInt(bits(32)));
}

const bigEndian = (stream: Stream, bytes: number) => unpack(stream, 1, bytes * 8)[0] ?? 0n;

/** Offsets from a base, of which the few large ones have their high bits in a list of patches. */
function patchedRun(stream: Stream, count: number, width: number): bigint[] {
  const [third, fourth] = [stream.byte(), stream.byte()];
  const [baseBytes, patchWidth] = [(third >> 5) + 1, widthAt(third)];
  const entryWidth = WIDTHS.find((each) => each >= patchWidth + (fourth >> 5) + 1);
  if (!entryWidth) throw new Error("a run's patches are wider than 64 bits");
  const stored = bigEndian(stream, baseBytes);
  const magnitude = BigInt.asUintN(baseBytes * 8 - 1, stored);
  const base = magnitude === stored ? magnitude : -magnitude;
  const offsets = unpack(stream, count, width);
  let at = 0;
  for (const entry of unpack(stream, fourth & 31, entryWidth)) {
    at += Number(entry >> BigInt(patchWidth));
    const low = offsets[at];
    if (low === undefined) throw new Error("a patch lies outside its run");
    offsets[at] = low | (BigInt.asUintN(patchWidth, entry) << BigInt(width));
  }
  return offsets.map((offset) => wrapped(base + offset));
}

/** A width of 0 means that every step is the first one. */
function deltaRun(stream: Stream, count: number, width: number, sign: Sign): bigint[] {
  let value = sign(stream.varint());
  const first = fromZigzag(stream.varint());
  const steps = width ? unpack(stream, count - 2, width) : [];
  return times(count, (index) => {
    const step = steps[index - 2];
    if (index) value = wrapped(value + (step === undefined ? first : first < 0n ? -step : step));
    return value;
  });
}

function runV2(stream: Stream, sign: Sign): bigint[] {
  const header = stream.byte();
  const [kind, code] = [header >> 6, (header >> 1) & 31];
  if (kind === 0)
    return new Array<bigint>((header & 7) + 3).fill(sign(bigEndian(stream, (header >> 3) + 1)));
  const count = (((header & 1) << 8) | stream.byte()) + 1;
  if (kind === 1) return unpack(stream, count, widthAt(code)).map(sign);
  if (kind === 2) return patchedRun(stream, count, widthAt(code));
  return deltaRun(stream, count, code && widthAt(code), sign);
}

export function integerRun(version: 1 | 2, isSigned: boolean): RunDecoder<bigint> {
  const [run, sign] = [version === 1 ? runV1 : runV2, isSigned ? fromZigzag : wrapped];
  return (stream) => run(stream, sign);
}
