import {
  avroFileOf,
  blocksFrom,
  blocksHolding,
  blocksWithin,
  readAvroHeader,
} from "../formats/avro/framing.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { ENTRY_IDS, hasFixedPartition, withFieldIds } from "./lenient-schemas.ts";
import { decodeEntries, findAtStart, inheritanceOf, readManifest } from "./manifest.ts";
import { isLive, type ManifestEntry, type ManifestFile } from "./model.ts";

/** A few entries of a large manifest, at a cost that does not depend on how many it has. */

const WINDOW_BYTES = 96 * 1024;
const WINDOW_ENTRIES = 64;
const WHOLE_BYTES = 256 * 1024;

function headOf(bytes: Uint8Array) {
  const start = readAvroHeader(bytes);
  const blocks = start ? blocksFrom(bytes, start.end, start.sync).blocks : [];
  return start && blocks.length ? { start, blocks } : undefined;
}

function readWindows(files: TableFiles, manifest: ManifestFile, windows: number) {
  const { path, length } = manifest;
  const decode = async (file: string) => {
    const starts = Array.from({ length: windows - 1 }, (_, index) =>
      Math.round(((length - WINDOW_BYTES) * (index + 1)) / (windows - 1)),
    );
    const [{ start, blocks }, others] = await Promise.all([
      findAtStart(files, path, WINDOW_BYTES, headOf),
      Promise.all(starts.map((at) => files.range(path, at, at + WINDOW_BYTES))),
    ]);
    const later = others.map((bytes) => blocksWithin(bytes, start.sync));
    // The last window gives the file's very last entries.
    const chosen = [blocks, ...later].flatMap((each, index) =>
      index > 0 && index === later.length
        ? blocksHolding(WINDOW_ENTRIES, each.toReversed()).reverse()
        : blocksHolding(WINDOW_ENTRIES, each),
    );
    const avro = avroFileOf(start, chosen, file);
    // Only all of the entries show how a fixed partition value was written.
    const needsWhole = hasFixedPartition(withFieldIds(avro, ENTRY_IDS).schema);
    return decodeEntries(needsWhole ? { ...avro, blocks: [] } : avro, manifest);
  };
  const aspect = `windows ${windows} ${inheritanceOf(manifest)}`;
  return files.decoded(path, aspect, decode, ({ heldBytes }) => heldBytes);
}

/** Windows overlap where the first had to grow. */
const distinct = (entries: ManifestEntry[]) => [
  ...new Map(entries.map((entry) => [`${entry.blob?.offset} ${entry.path}`, entry])).values(),
];

/** The most that `sampleManifest` usually reads. */
export const sampleBytes = ({ length }: ManifestFile, windows: number): number =>
  length <= WHOLE_BYTES * windows ? length : WINDOW_BYTES * windows;

/** Live entries from this many places of a manifest, beginning with its first. A small one is read whole. */
export async function sampleManifest(
  files: TableFiles,
  manifest: ManifestFile,
  windows = 1,
): Promise<{ entries: ManifestEntry[]; isWhole: boolean }> {
  if (sampleBytes(manifest, windows) < manifest.length && !manifest.keyMetadata?.length) {
    const live = (await readWindows(files, manifest, windows)).entries.filter(isLive);
    if (live.length) return { entries: windows > 1 ? distinct(live) : live, isWhole: false };
  }
  return { entries: (await readManifest(files, manifest)).entries.filter(isLive), isWhole: true };
}
