const HEX = "0123456789abcdef";
// A leading U+FEFF is part of a value, not a byte order mark.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export const fromUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);
export const toUtf8 = (text: string): Uint8Array => encoder.encode(text);

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Text that is joined pair by pair would take thirty times the memory. */
export function toHex(bytes: Uint8Array): string {
  const digits = new Uint8Array(bytes.length * 2);
  for (let at = 0; at < digits.length; at++) {
    digits[at] = HEX.charCodeAt(((bytes[at >> 1] ?? 0) >> (at & 1 ? 0 : 4)) & 15);
  }
  return fromUtf8(digits);
}

export function fromHex(hex: string): Uint8Array | undefined {
  if (hex.length % 2 || /[^0-9a-f]/i.test(hex)) return undefined;
  return new Uint8Array(hex.length / 2).map((_, at) =>
    Number.parseInt(hex.slice(at * 2, at * 2 + 2), 16),
  );
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export function compareBytes(left: Uint8Array, right: Uint8Array): number {
  for (let index = 0; index < Math.min(left.length, right.length); index++) {
    const order = (left[index] ?? 0) - (right[index] ?? 0);
    if (order) return order;
  }
  return left.length - right.length;
}

/** Big-endian two's complement. */
export function toSigned(bytes: Uint8Array): bigint {
  return bytes.length ? BigInt.asIntN(bytes.length * 8, BigInt(`0x${toHex(bytes)}`)) : 0n;
}

/** Big-endian two's complement, in at least `length` bytes and no more than it needs beyond. */
export function fromSigned(value: bigint, length = 1): Uint8Array {
  let size = length;
  while (BigInt.asIntN(size * 8, value) !== value) size++;
  return Uint8Array.from({ length: size }, (_, index) =>
    Number((value >> BigInt(8 * (size - 1 - index))) & 0xffn),
  );
}
