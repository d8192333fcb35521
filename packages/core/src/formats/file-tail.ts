import { checkLimit } from "../problems/limits.ts";
import { concatBytes } from "../schema/bytes.ts";
import type { ByteSource } from "./stored.ts";

const TAIL_BYTES = 64 * 1024;
const SMALL_FILE_BYTES = 1024 * 1024;

/** What is read first of a file of this size. One request for a small file beats one per column. */
export const tailOf = (size: number) => ({
  start: size > SMALL_FILE_BYTES ? size - TAIL_BYTES : 0,
  end: size,
});

/** The tail, made long enough for a footer that takes the file's last `length` bytes. */
export async function tailWithFooter(
  { path, size, read }: ByteSource,
  tail: Uint8Array,
  length: number,
): Promise<Uint8Array> {
  if (length > size) throw new Error(`its footer claims ${length} of its ${size} bytes`);
  checkLimit("metadataBytes", length, path);
  return length > tail.length
    ? concatBytes([await read(size - length, size - tail.length), tail])
    : tail;
}

/** A small file is wholly in its tail, and needs no further read. */
export function servedFromTail(file: ByteSource, tail: Uint8Array): ByteSource {
  const tailAt = file.size - tail.length;
  return {
    ...file,
    read: async (start, end) =>
      start >= tailAt ? tail.subarray(start - tailAt, end - tailAt) : file.read(start, end),
  };
}
