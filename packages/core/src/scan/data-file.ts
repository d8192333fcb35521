import { openAvroData } from "../formats/avro/data-file.ts";
import { tailOf } from "../formats/file-tail.ts";
import { openParquet } from "../formats/parquet/read.ts";
import type { DataFileReader, StoredValue } from "../formats/stored.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import { decoding, fail, hasCode, problem } from "../problems/problem.ts";
import type { TableFiles } from "../storage/table-files.ts";

const SLOT_BYTES = 24;

/** Rows at a time when a whole file is gone through. Those are not kept. */
export const BULK_ROWS = 131_072;

function bytesOf(value: StoredValue): number {
  if (Array.isArray(value))
    return value.reduce<number>((sum, item) => sum + bytesOf(item), SLOT_BYTES);
  if (value instanceof Uint8Array) return value.length + 4 * SLOT_BYTES;
  return SLOT_BYTES + (typeof value === "string" ? value.length * 2 : 0);
}

async function openByFormat(files: TableFiles, entry: ManifestEntry, file: string) {
  const source = () => files.open(entry.path, entry.bytes > 0 ? tailOf(entry.bytes) : undefined);
  if (entry.format === "parquet") return openParquet(await source());
  if (entry.format === "orc") {
    const { openOrc } = await import("../formats/orc/read.ts");
    return openOrc(await source());
  }
  if (entry.format !== "avro")
    fail("format_not_previewable", { file, format: entry.format.toUpperCase() });
  const bytes = await files.bytes(entry.path);
  return { ...openAvroData(bytes, file), bytes: bytes.length };
}

/** Opens a data or delete file. What is read from it is kept, so that projecting again is free. */
export async function openDataFile(
  files: TableFiles,
  entry: ManifestEntry,
  { keepsRows = true } = {},
): Promise<DataFileReader> {
  const checked = async (file: string) => {
    const reader = await decoding(file, () => openByFormat(files, entry, file)).catch((error) => {
      // Key metadata alone proves nothing: Iceberg Java reads a plain file that has some.
      if (entry.encrypted && hasCode(error, "file_corrupt")) fail("file_encrypted", { file });
      throw error;
    });
    const notices = [...reader.notices];
    if (entry.encrypted) notices.push(problem("key_metadata_unused", { file }));
    if (entry.records >= 0 && reader.rowCount !== entry.records) {
      const counts = { file, found: reader.rowCount, expected: entry.records };
      // An Avro file cut between two blocks is still valid.
      if (entry.format === "avro" && counts.found < counts.expected)
        fail("row_count_differs", counts);
      notices.push(problem("record_count_wrong", counts));
    }
    return { ...reader, notices };
  };
  const reader = await files.decoded(entry.path, "reader", checked, ({ bytes }) => bytes);
  return {
    ...reader,
    read(column, start, count) {
      const read = () => reader.read(column, start, count);
      if (!keepsRows || count >= BULK_ROWS) return read();
      return files.decoded(entry.path, `column ${column} ${start}+${count}`, read, bytesOf);
    },
  };
}
