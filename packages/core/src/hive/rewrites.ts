import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import { statisticsOf } from "../manifests/statistics.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import { problemOf } from "../problems/problem.ts";
import { schemaAtCommit } from "../scan/era.ts";
import { type Scannable, scanFile } from "../scan/file-scan.ts";
import type { HiveRewrites } from "../shapes/hive.ts";
import { readingOf } from "./reading.ts";

/** So many files are judged by their own footers. Later ones go by the first of their kind. */
const EXACT_FILES = 200;

type Tally = "byName" | "byPosition" | "unknown";

async function talliesOf(table: Scannable, entry: ManifestEntry): Promise<Tally[]> {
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

/** Counts the current snapshot's files that Hive would misread under the current schema. */
export async function countRewrites(table: Scannable, signal?: AbortSignal): Promise<HiveRewrites> {
  const { metadata, files } = table;
  const none = () => ({ files: 0, bytes: 0 });
  const counts = {
    all: none(),
    byName: none(),
    byPosition: none(),
    unknown: none(),
    sampled: false,
  };
  const byKind = new Map<string, Tally[]>();
  const manifests = liveManifests(await readManifestList(files, currentSnapshot(metadata)), "data");
  for await (const entry of liveFilesIn(files, manifests)) {
    stopIfCancelled(signal);
    const kind = [
      entry.format,
      entry.specId,
      schemaAtCommit(metadata, entry),
      ...statisticsOf(entry).keys(),
    ].join();
    const known = counts.all.files < EXACT_FILES ? undefined : byKind.get(kind);
    const tallies = known ?? (await talliesOf(table, entry));
    byKind.set(kind, tallies);
    counts.sampled ||= known !== undefined;
    for (const tally of ["all", ...tallies] as const) {
      counts[tally].files++;
      counts[tally].bytes += entry.bytes;
    }
  }
  return counts;
}
