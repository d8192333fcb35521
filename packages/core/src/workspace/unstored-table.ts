import type { Pointer, TableHandle } from "../catalog/catalog.ts";
import { publishVersion, versionFile } from "../catalog/folder/table.ts";
import { metadataSize } from "../catalog/metadata-files.ts";
import { fullName } from "../catalog/names.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { nextVersion } from "../metadata/transaction.ts";
import { checkLimit } from "../problems/limits.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";

/** Each version repeats all before it, so those of a long script would grow with its square. */
const KEPT = { versions: 400, bytes: 16 * 1024 * 1024 };
const COMMITS_PER_SIZE_CHECK = 500;

/** A table that a script is building. Its versions stay objects until the script has ended. */
export function unstoredTable(empty: TableHandle, first: TableMetadata) {
  const { storage, folder } = empty;
  const versionOf = (number: number, metadata: TableMetadata): Pointer & { number: number } => {
    const file = versionFile(folder, number, metadata);
    return { number, file, metadata, readOnlyReason: null, notices: [] };
  };
  let newest = versionOf(1, first);
  const recent = [newest];

  const handle: TableHandle = {
    ...empty,
    current: async () => newest,
    async commit(base, { updates, files, now }) {
      for (const [path, bytes] of files) await storage.create(path, bytes);
      newest = versionOf(newest.number + 1, nextVersion(base, updates, now));
      if (recent.push(newest) > KEPT.versions) recent.shift();
      if (newest.number % COMMITS_PER_SIZE_CHECK === 0)
        checkLimit("metadataBytes", metadataSize(newest.metadata), newest.file);
      return true;
    },
  };

  /** Prints the newest versions into the table's storage, and says if any were left out. */
  async function print(): Promise<Problem[]> {
    let bytes = 0;
    const lastLeftOut = recent.findLastIndex((version) => {
      bytes += metadataSize(version.metadata);
      return version !== newest && bytes > KEPT.bytes;
    });
    const kept = recent.slice(lastLeftOut + 1);
    const files = new Set(kept.map(({ file }) => file));
    for (const { number, metadata } of kept) {
      const metadataLog = metadata.metadataLog.filter(({ file }) => files.has(file));
      await publishVersion(storage, folder, number, { ...metadata, metadataLog });
    }
    const counts = { table: fullName(empty.entry), total: newest.number, kept: kept.length };
    return counts.kept < counts.total ? [problem("versions_not_kept", counts)] : [];
  }

  return { handle, print };
}
