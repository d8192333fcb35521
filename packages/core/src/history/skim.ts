import { isCompressed, uncompressed } from "../formats/compression.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { parseMetadata } from "../metadata/parse.ts";
import { checkLimit } from "../problems/limits.ts";
import { decoding } from "../problems/problem.ts";
import { paced } from "../problems/steps.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";

const FIRST_BYTES = 256 * 1024;
const GROWTH = 4;

const SCHEMAS_START = /[{,]\s*"schemas"\s*:\s*\[/;
/** What lies between two schemas. No JSON string can hold it. */
const BETWEEN = /\}\s*,\s*(?=\{\s*"(?:type|fields|schema-id|identifier-field-ids)")/;

/** The two ends of a file as one document, if nothing but older schemas lay between them. */
function joined(head: string, tail: string, keys: string[]): TableMetadata | undefined {
  const [start, gap] = [SCHEMAS_START.exec(head), BETWEEN.exec(tail)];
  if (!start || !gap) return undefined;
  const text = head.slice(0, start.index) + start[0] + tail.slice(gap.index + gap[0].length);
  try {
    const metadata = parseMetadata(toUtf8(text), "");
    return keys.every((key) => key in metadata.document) ? metadata : undefined;
  } catch {
    return undefined;
  }
}

export interface OldFile {
  file: string;
  size: number;
  read(range?: { start: number; end: number }): Promise<Uint8Array>;
}

async function skimEnds(size: number, read: OldFile["read"], newest: TableMetadata) {
  for (let length = FIRST_BYTES; length * GROWTH < size; length *= GROWTH) {
    const [head, tail] = await Promise.all([
      read({ start: 0, end: length }),
      read({ start: size - length, end: size }),
    ]);
    const metadata = joined(fromUtf8(head), fromUtf8(tail), Object.keys(newest.document));
    if (metadata) return metadata;
  }
  return undefined;
}

/**
 * An old metadata file with only its last few schemas, the current one among them. The others are
 * nearly all of a wide table's file. Undefined if it takes a whole parse to tell.
 */
export async function skimMetadata(
  { file, size, read }: OldFile,
  newest: TableMetadata,
): Promise<TableMetadata | undefined> {
  if (isCompressed(await read({ start: 0, end: Math.min(size, 2) }))) {
    const guard = (bytes: number) => checkLimit("metadataBytes", bytes, file);
    const plain = await decoding(file, async () => paced(uncompressed(await read(), guard)));
    return skimEnds(
      plain.length,
      async (range) => plain.subarray(range?.start, range?.end),
      newest,
    );
  }
  return skimEnds(size, read, newest);
}
