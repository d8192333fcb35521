import CRC32 from "crc-32";

/** Chat programs cut long links, and half a script may still run. */
const checksum = (bytes: Uint8Array) => (CRC32.buf(bytes) >>> 0).toString(16).padStart(8, "0");

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
    char.charCodeAt(0),
  );

/** Text as it travels in a link. Put `crc` last: no chat program takes its end for punctuation. */
export function packText(text: string) {
  const bytes = new TextEncoder().encode(text);
  return { packed: toBase64Url(bytes), crc: checksum(bytes) };
}

/** Undefined if the link is damaged. */
export function unpackText(packed = "", crc = ""): string | undefined {
  try {
    const bytes = fromBase64Url(packed);
    if (!packed || checksum(bytes) !== crc) return undefined;
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
