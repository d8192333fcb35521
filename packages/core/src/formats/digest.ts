/** A digest is this many 32-bit words. */
export const DIGEST_WORDS = 4;

const encoder = new TextEncoder();
const scratch = new Uint8Array(64 * 1024);
const scratchView = new DataView(scratch.buffer);
const [C1, C2, C3, C4] = [0x239b961b, 0xab0e9789, 0x38b34ae5, 0xa1e38b93];
const { imul } = Math;

const rotated = (word: number, by: number) => (word << by) | (word >>> (32 - by));

function mixed(word: number): number {
  const once = imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Murmur3 x86 128-bit of a text's UTF-8, written to `into`. The library's gives hexadecimal text
 * and allocates, which is too slow for every row of a table.
 */
export function digest(text: string, into: Uint32Array): void {
  const room = text.length * 3 + 16;
  const bytes = room <= scratch.length ? scratch : new Uint8Array(room);
  const view = bytes === scratch ? scratchView : new DataView(bytes.buffer);
  const length = encoder.encodeInto(text, bytes).written;
  bytes.fill(0, length, length + 16);
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let at = 0; at < length; at += 16) {
    const isWhole = at + 16 <= length;
    a ^= imul(rotated(imul(view.getInt32(at, true), C1), 15), C2);
    if (isWhole) a = (imul(rotated(a, 19) + b, 5) + 0x561ccd1b) | 0;
    b ^= imul(rotated(imul(view.getInt32(at + 4, true), C2), 16), C3);
    if (isWhole) b = (imul(rotated(b, 17) + c, 5) + 0x0bcaa747) | 0;
    c ^= imul(rotated(imul(view.getInt32(at + 8, true), C3), 17), C4);
    if (isWhole) c = (imul(rotated(c, 15) + d, 5) + 0x96cd1c35) | 0;
    d ^= imul(rotated(imul(view.getInt32(at + 12, true), C4), 18), C1);
    if (isWhole) d = (imul(rotated(d, 13) + a, 5) + 0x32ac3b17) | 0;
  }
  const sum = ((a ^ length) + (b ^ length) + (c ^ length) + (d ^ length)) | 0;
  b = mixed(((b ^ length) + sum) | 0);
  c = mixed(((c ^ length) + sum) | 0);
  d = mixed(((d ^ length) + sum) | 0);
  a = (mixed(sum) + b + c + d) | 0;
  into[0] = a;
  into[1] = b + a;
  into[2] = c + a;
  into[3] = d + a;
}
