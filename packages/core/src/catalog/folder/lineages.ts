import type { Pointer } from "../catalog.ts";
import { catalogVersion } from "../metadata-files.ts";

const MAX_READS = 24;

type Version = Pick<Pointer, "file" | "metadata">;

/**
 * The newest version of each table in a folder. One that was dropped and created again leaves two
 * runs of files, which shows in a number that is used twice.
 */
export async function newestOfEachTable(
  names: string[],
  load: (name: string) => Promise<Version>,
): Promise<Version[]> {
  const numberOf = (name: string) => catalogVersion(name) ?? -1;
  const unexplained = new Set(
    names.filter((name) => numberOf(name) >= 0).sort((a, b) => numberOf(b) - numberOf(a)),
  );
  const hasRepeats = new Set([...unexplained].map(numberOf)).size < unexplained.size;
  const byUuid = new Map<string | null, Version>();
  let reads = hasRepeats ? MAX_READS : 1;
  for (const name of unexplained) {
    if (reads-- === 0) break;
    const version = await load(name);
    const { uuid, lastUpdatedMs, metadataLog } = version.metadata;
    if (lastUpdatedMs > (byUuid.get(uuid)?.metadata.lastUpdatedMs ?? -1)) byUuid.set(uuid, version);
    for (const { file } of metadataLog) unexplained.delete(file.replace(/.*\//, ""));
  }
  return [...byUuid.values()];
}
