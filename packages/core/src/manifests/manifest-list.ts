import type { AvroRecord } from "../formats/avro/codec.ts";
import { mapRecords } from "../formats/avro/container.ts";
import { openAvro } from "../formats/avro/framing.ts";
import type { Snapshot } from "../metadata/model.ts";
import { totalsOf } from "../metadata/snapshots.ts";
import { fail, problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { LIST_IDS, withFieldIds } from "./lenient-schemas.ts";
import { readManifestHeader } from "./manifest.ts";
import type { ManifestFile, StatusCounts } from "./model.ts";
import {
  bigintAt,
  bytesAt,
  flagAt,
  numberAt,
  present,
  recordsAt,
  textAt,
} from "./record-fields.ts";

const ROW_BYTES = 600;
const UNKNOWN: StatusCounts = { added: null, existing: null, deleted: null };

export const listNeedsBigInt = ({ id }: { id?: number }): boolean => id === 503 || id === 520;

function manifestFile(row: AvroRecord): ManifestFile {
  const counts = (first: number): StatusCounts => ({
    added: numberAt(row, first),
    existing: numberAt(row, first + 1),
    deleted: numberAt(row, first + 2),
  });
  return {
    path: present(textAt(row, 500), "manifest_path"),
    length: present(numberAt(row, 501), "manifest_length"),
    specId: present(numberAt(row, 502), "partition_spec_id"),
    content: present((["data", "deletes"] as const)[numberAt(row, 517) ?? 0], "content"),
    sequenceNumber: numberAt(row, 515) ?? 0,
    minSequenceNumber: numberAt(row, 516) ?? 0,
    addedSnapshotId: bigintAt(row, 503)?.toString() ?? null,
    files: counts(504),
    rows: counts(512),
    partitions:
      recordsAt(row, 507)?.map((summary) => ({
        containsNull: flagAt(summary, 509) ?? true,
        containsNan: flagAt(summary, 518),
        lower: bytesAt(summary, 510),
        upper: bytesAt(summary, 511),
      })) ?? null,
    keyMetadata: bytesAt(row, 519),
    firstRowId: bigintAt(row, 520),
  };
}

async function inlineManifest(files: TableFiles, path: string): Promise<ManifestFile> {
  const sizeOf = async () => ({ length: (await files.open(path)).size });
  const [{ specId }, { length }] = await Promise.all([
    readManifestHeader(files, path),
    files.decoded(path, "size", sizeOf, () => 50),
  ]);
  const unknown = { addedSnapshotId: null, partitions: null, keyMetadata: null, firstRowId: null };
  const counts = { sequenceNumber: 0, minSequenceNumber: 0, files: UNKNOWN, rows: UNKNOWN };
  return { path, length, specId, content: "data", ...unknown, ...counts };
}

/** A snapshot's manifests, in the list's order. No snapshot has none. */
export async function readManifestList(
  files: TableFiles,
  snapshot: Snapshot | undefined,
): Promise<ManifestFile[]> {
  if (!snapshot) return [];
  const { manifestList } = snapshot;
  if (!manifestList)
    return Promise.all(snapshot.manifests.map((path) => inlineManifest(files, path)));
  const decode = async (file: string) => {
    const bytes = await files.bytes(manifestList);
    const rows = await mapRecords(
      withFieldIds(openAvro(bytes, file), LIST_IDS),
      { needsBigInt: listNeedsBigInt },
      manifestFile,
    );
    if (!rows.length && totalsOf(snapshot).dataFiles)
      fail("file_cut", { file, size: bytes.length });
    return rows;
  };
  return files.decoded(manifestList, "list", decode, (list) => list.length * ROW_BYTES);
}

/**
 * An Avro file cut between two blocks is still valid, so the snapshot's summary is the only witness.
 * Summaries are sometimes wrong themselves, which makes this a notice and not an error.
 */
export function shortfallOf(snapshot: Snapshot | undefined, manifests: ManifestFile[]): Problem[] {
  const { dataFiles, deleteFiles } = totalsOf(snapshot);
  const counts = manifests.flatMap(({ files }) => [files.added, files.existing]);
  const listed = counts.reduce<number>((sum, count) => sum + (count ?? Number.NaN), 0);
  const expected = (dataFiles ?? 0) + (deleteFiles ?? 0);
  const file = snapshot?.manifestList ?? "";
  return listed < expected ? [problem("manifest_list_short", { file, listed, expected })] : [];
}
