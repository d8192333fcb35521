const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
// A leading U+FEFF is part of a value, not a byte order mark.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export const fromUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);
export const toUtf8 = (text: string): Uint8Array => encoder.encode(text);

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function toHex(bytes: Uint8Array): string {
  let hex = "";
  for (const byte of bytes) hex += HEX[byte];
  return hex;
}

export function fromHex(hex: string): Uint8Array | undefined {
  if (hex.length % 2 || /[^0-9a-f]/i.test(hex)) return undefined;
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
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
