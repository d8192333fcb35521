import { constants, createInflateRaw, inflateRawSync } from "node:zlib";

const BUFFER_BYTES = 1024 * 1024;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** The native part of a zlib stream, which Node does not document. npm's own tar drives it too. */
interface Internals {
  _writeState?: Uint32Array;
  _handle?: {
    onerror: () => void;
    reset(): void;
    writeSync(flush: number, ...inputAndOutput: (Uint8Array | number)[]): void;
  };
}

type Inflate = (bytes: Uint8Array) => Uint8Array | undefined;

/**
 * PyIceberg writes a block for each manifest entry, and no public call spares setting up a stream
 * for each. So one stream is used again and again. docs/performance.md compares the other ways.
 */
function reusingStream(copies: boolean): Inflate | undefined {
  const stream = createInflateRaw();
  const { _handle: handle, _writeState: state } = stream as Internals;
  if (!handle?.reset || !handle.writeSync || !state) return undefined;
  const output = new Uint8Array(BUFFER_BYTES);
  let hasFailed = false;
  handle.onerror = () => {
    hasFailed = true;
  };
  return (bytes) => {
    hasFailed = false;
    handle.reset();
    handle.writeSync(constants.Z_FINISH, bytes, 0, bytes.length, output, 0, output.length);
    const [room = 0] = state;
    if (hasFailed || !room) return undefined;
    const plain = output.subarray(0, output.length - room);
    return copies ? Buffer.from(plain) : plain;
  };
}

/**
 * zlib's inflate. It gives undefined for a block that is damaged or very large. Unless it `copies`,
 * a result lasts only until the next call.
 */
export function nativeInflate({ copies = true } = {}): Inflate {
  const reusing = reusingStream(copies);
  return (bytes) => {
    try {
      return reusing?.(bytes) ?? inflateRawSync(bytes, { maxOutputLength: MAX_OUTPUT_BYTES });
    } catch {
      return undefined;
    }
  };
}
