import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { type FileGroupTotals, tallied } from "../manifests/tally.ts";
import { currentSnapshot, schemaAtCommit } from "../metadata/snapshots.ts";
import { problemOf } from "../problems/problem.ts";
import { type Scannable, scanFile } from "../scan/file-scan.ts";
import type { HiveRewrites } from "../shapes/hive.ts";
import { readingOf } from "./reading.ts";

/** So many files are judged by their own footers. Later ones go by the first of their kind. */
const EXACT_FILES = 200;

type RewriteCause = "byName" | "byPosition" | "unknown";

async function outcomesOf(table: Scannable, entry: ManifestEntry): Promise<RewriteCause[]> {
  try {
    const scan = await scanFile(table, entry, []);
    return (["byName", "byPosition"] as const).filter((mode) =>
      readingOf(table.metadata.schema, scan, mode).wires.some(
        ({ outcome }) => outcome !== "correct",
      ),
    );
  } catch (error) {
    problemOf(error);
    return ["unknown"];
  }
}

const kindOf = (
  { specId }: ManifestFile,
  format: string,
  era: number | null,
  ids: Iterable<number>,
) => [format, specId, era, ...[...ids].sort()].join();

/** Counts the current snapshot's files that Hive would misread under the current schema. */
export async function countRewrites(table: Scannable, signal?: AbortSignal): Promise<HiveRewrites> {
  const { metadata, files } = table;
  const snapshot = currentSnapshot(metadata);
  const none = () => ({ files: 0, bytes: 0 });
  const counts = {
    all: none(),
    byName: none(),
    byPosition: none(),
    unknown: none(),
    sampled: false,
    writtenUnder: snapshot?.schemaId ?? null,
  };
  function count(outcomes: RewriteCause[], fileCount: number, bytes: number): void {
    for (const outcome of ["all", ...outcomes] as const) {
      counts[outcome].files += fileCount;
      counts[outcome].bytes += bytes;
    }
  }
  const byKind = new Map<string, RewriteCause[]>();

  /** Judges single files until the rest of the manifest can be counted by its sums. */
  async function countManifest(manifest: ManifestFile, tallies: FileGroupTotals[]): Promise<void> {
    const rest = new Map<string, { files: number; bytes: number }>();
    for (const { format, era, columns, files, fileBytes } of tallies) {
      const kind = kindOf(manifest, format, era, columns.keys());
      const sum = rest.get(kind) ?? none();
      rest.set(kind, { files: sum.files + files, bytes: sum.bytes + fileBytes });
    }
    const needsJudging = (kind: string) => counts.all.files < EXACT_FILES || !byKind.has(kind);
    const isSettled = () => ![...rest.keys()].some(needsJudging);
    for await (const entry of liveFilesIn(files, isSettled() ? [] : [manifest], signal)) {
      const ids = entry.details().statistics.keys();
      const kind = kindOf(manifest, entry.format, schemaAtCommit(metadata, entry), ids);
      const sum = rest.get(kind);
      if (!sum || !needsJudging(kind)) continue;
      const outcomes = await outcomesOf(table, entry);
      // One file that cannot be read does not speak for its kind, if another could.
      if (!byKind.has(kind) || !outcomes.includes("unknown")) byKind.set(kind, outcomes);
      count(outcomes, 1, entry.bytes);
      rest.set(kind, { files: sum.files - 1, bytes: sum.bytes - entry.bytes });
      if (isSettled()) break;
    }
    for (const [kind, sum] of rest) {
      count(byKind.get(kind) ?? ["unknown"], sum.files, sum.bytes);
      counts.sampled ||= sum.files > 0;
    }
  }

  const manifests = liveManifests(await readManifestList(files, snapshot), "data");
  for await (const { manifest, tallies } of tallied(table, manifests, signal)) {
    await countManifest(manifest, await tallies);
  }
  return counts;
}
