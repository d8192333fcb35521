import type { TableMetadata } from "../../metadata/model.ts";
import { parseMetadata } from "../../metadata/parse.ts";
import { problemOf } from "../../problems/problem.ts";
import { toUtf8 } from "../../schema/bytes.ts";
import type { Problem } from "../../shapes/problem.ts";
import { baseName } from "../../storage/paths.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Pointer, TableHandle } from "../catalog.ts";
import {
  directoryVersion,
  HINT_FILE,
  metadataBytes,
  metadataSuffix,
  SPELLINGS,
} from "../metadata-files.ts";
import { currentVersion } from "./current-version.ts";

const versionFile = (folder: string, version: number, metadata: TableMetadata) =>
  `${folder}/metadata/v${version}${metadataSuffix(metadata)}`;

/** Publishes `v<version>` only if no such version exists, under any of its names. */
export async function publishVersion(
  storage: Storage,
  folder: string,
  version: number,
  metadata: TableMetadata,
): Promise<boolean> {
  const [file, bytes] = [versionFile(folder, version, metadata), metadataBytes(metadata)];
  // A file that cannot be read back must never become the table.
  parseMetadata(bytes, file);
  for (const spelling of SPELLINGS) {
    if (await storage.stat(`${folder}/metadata/v${version}${spelling}`)) return false;
  }
  if (!(await storage.create(file, bytes))) return false;
  await writeHint(storage, folder, version);
  return true;
}

/** Best effort: the commit has happened, and every reader looks past a lagging hint. */
export async function writeHint(storage: Storage, folder: string, version: number): Promise<void> {
  try {
    // Hadoop would check the new hint against the old one's checksum.
    await storage.remove(`${folder}/metadata/.${HINT_FILE}.crc`);
    await storage.replace(`${folder}/metadata/${HINT_FILE}`, toUtf8(String(version)));
  } catch (error) {
    problemOf(error);
  }
}

type FolderTable = Omit<TableHandle, "current" | "nextFile" | "publish">;

/** A table whose current version is whatever its folder holds. */
export function folderTable(table: FolderTable, readOnlyReason: Problem | null): TableHandle {
  const { storage, folder } = table;
  const nextVersion = (base: Pointer) => (directoryVersion(baseName(base.file)) ?? 0) + 1;
  return {
    ...table,
    takesRows: true,
    async current() {
      const pointer = await currentVersion(table, folder);
      return { ...pointer, readOnlyReason: pointer.readOnlyReason ?? readOnlyReason };
    },
    nextFile: (base, next) => versionFile(folder, nextVersion(base), next),
    async publish(base, next) {
      // Other writers may have gone on and cleaned up the very version that this would write.
      const now = await currentVersion(table, folder);
      if (now.file !== base.file || now.metadata.lastUpdatedMs !== base.metadata.lastUpdatedMs) {
        return false;
      }
      return publishVersion(storage, folder, nextVersion(base), next);
    },
  };
}
