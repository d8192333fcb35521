import type { TableMetadata } from "../../metadata/model.ts";
import { parseMetadataPaced } from "../../metadata/parse.ts";
import { nextVersion } from "../../metadata/transaction.ts";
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
import { listedVersion, rememberedVersion } from "./remembered-version.ts";

export const versionFile = (folder: string, version: number, metadata: TableMetadata) =>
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
  await parseMetadataPaced(bytes, file);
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

type FolderTable = Omit<TableHandle, "isManaged" | "current" | "nextFile" | "commit">;

/** A table whose current version is whatever its folder holds. */
export function folderTable(table: FolderTable, readOnlyReason: Problem | null): TableHandle {
  const { storage, folder } = table;
  const numberAfter = (base: Pointer) => (directoryVersion(baseName(base.file)) ?? 0) + 1;

  // Other writers may have gone on and cleaned up the very version that a commit would write.
  async function isCurrent({ file, metadata }: Pointer) {
    const now = await listedVersion(table, folder);
    return now.file === file && now.metadata.lastUpdatedMs === metadata.lastUpdatedMs;
  }

  return {
    ...table,
    isManaged: false,
    async current() {
      const pointer = await rememberedVersion(table, folder);
      return { ...pointer, readOnlyReason: pointer.readOnlyReason ?? readOnlyReason };
    },
    nextFile: (base, next) => versionFile(folder, numberAfter(base), next),
    async commit(base, { updates, files, now }) {
      // Nothing is written into the folder of a table that has been deleted.
      if (!(await isCurrent(base))) return false;
      const discard = () =>
        Promise.all([...files.keys()].map((path) => storage.remove(path).catch(problemOf)));
      try {
        for (const [path, bytes] of files) await storage.create(path, bytes);
      } catch (error) {
        await discard();
        throw error;
      }
      // If this fails its outcome may be unknown, so the files that it might refer to stay.
      const isPublished =
        (!files.size || (await isCurrent(base))) &&
        (await publishVersion(storage, folder, numberAfter(base), nextVersion(base, updates, now)));
      if (!isPublished) await discard();
      return isPublished;
    },
  };
}
