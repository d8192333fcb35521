import { gunzip, isGzip } from "../formats/compression.ts";
import { isJsonObject, parseJson } from "../formats/json.ts";
import { checkLimit } from "../problems/limits.ts";
import { fromUtf8 } from "../schema/bytes.ts";
import type { TableMetadata } from "./model.ts";
import { metadataFromJson } from "./parse.ts";

const FIRST_BYTES = 128 * 1024;
const GROWTH = 4;

const SCHEMAS_START = /[{,]\s*"schemas"\s*:\s*\[/;
/** A list's end, then a key that no schema has. No JSON string can hold this. */
const SCHEMAS_END = /\]\s*,\s*"(?!(?:type|fields|schema-id|identifier-field-ids)")\w/;

/** The two ends of a file as one document, if nothing but its schemas lay between them. */
function joined(head: string, tail: string, keys: string[]): TableMetadata | undefined {
  const [start, end] = [SCHEMAS_START.exec(head), SCHEMAS_END.exec(tail)];
  if (!start || !end) return undefined;
  try {
    const document = parseJson(head.slice(0, start.index) + start[0] + tail.slice(end.index));
    if (!isJsonObject(document) || !keys.every((key) => key in document)) return undefined;
    const current = { type: "struct", "schema-id": document["current-schema-id"], fields: [] };
    return metadataFromJson({ ...document, schemas: [current] });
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
 * An old metadata file without the fields of its schemas. They are nearly all of a wide table's
 * file, and the newest file has them too. Undefined if it takes a whole parse to tell.
 */
export async function skimMetadata(
  { file, size, read }: OldFile,
  newest: TableMetadata,
): Promise<TableMetadata | undefined> {
  if (isGzip(await read({ start: 0, end: Math.min(size, 2) }))) {
    const plain = gunzip(await read(), (bytes) => checkLimit("metadataBytes", bytes, file));
    return skimEnds(
      plain.length,
      async (range) => plain.subarray(range?.start, range?.end),
      newest,
    );
  }
  return skimEnds(size, read, newest);
}
