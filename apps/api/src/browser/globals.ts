import { Buffer } from "buffer";

// seek-bzip expects Node's global.
globalThis.Buffer ??= Buffer;

// Browsers withhold randomUUID from plain-http hosts other than localhost.
crypto.randomUUID ??= () => {
  const bytes = Buffer.from(crypto.getRandomValues(new Uint8Array(16)));
  bytes[6] = (bytes.readUInt8(6) & 0x0f) | 0x40;
  bytes[8] = (bytes.readUInt8(8) & 0x3f) | 0x80;
  const hex = (start: number, end: number) => bytes.toString("hex", start, end);
  return `${hex(0, 4)}-${hex(4, 6)}-${hex(6, 8)}-${hex(8, 10)}-${hex(10, 16)}`;
};
