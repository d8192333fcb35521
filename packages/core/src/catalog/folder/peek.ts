import type { TableMetadata } from "../../metadata/model.ts";
import { hasCode } from "../../problems/problem.ts";
import { confined } from "../../storage/routed.ts";
import type { Storage } from "../../storage/storage.ts";
import type { TablePlace } from "../catalog.ts";
import { readHint, readMetadataFile } from "../metadata-files.ts";
import { currentVersion } from "./current-version.ts";

/** The metadata of a table that a listing found, with nothing cached. */
export async function peekFolder(storage: Storage, place: TablePlace): Promise<TableMetadata> {
  const { folder, newest, allowed } = place;
  const reader = { storage: confined(storage, allowed) };
  const look = async () =>
    (await currentVersion(reader, folder, readHint(reader.storage, folder))).metadata;
  if (!newest) return look();
  // Later commits may have removed it.
  return readMetadataFile(reader, `${folder}/metadata/${newest}`).catch((error) =>
    hasCode(error, "file_missing") ? look() : Promise.reject(error),
  );
}
