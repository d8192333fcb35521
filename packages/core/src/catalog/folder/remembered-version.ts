import type { Cache } from "../../storage/cache.ts";
import { baseName } from "../../storage/paths.ts";
import { schemeOf } from "../../storage/schemes.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Pointer } from "../catalog.ts";
import { directoryVersion, readHint, readMetadataFile } from "../metadata-files.ts";
import { currentVersion } from "./current-version.ts";

/** A catalog's next file cannot be guessed, so on remote storage only a listing shows it. */
const REMOTE_LISTING_KEPT_MS = 2000;
/** This is how late a version is seen that came without its predecessor and without the hint. */
const LISTING_KEPT_MS = 60_000;
const MEMORY_BYTES = 1000;

interface Reader {
  storage: Storage;
  cache: Cache;
}

/** What the last listing of a `metadata/` folder showed. */
interface Listed {
  pointer: Omit<Pointer, "metadata">;
  hint: string;
  folderStamp: string | undefined;
  atMs: number;
}

const memoryOf = ({ cache }: Reader, folder: string) =>
  cache.get<{ listed?: Listed }>(
    `${folder}/metadata\nlisting`,
    async () => ({}),
    () => MEMORY_BYTES,
  );

/** Lists `metadata/`, and remembers what that showed. */
export async function listedVersion(reader: Reader, folder: string): Promise<Pointer> {
  const memory = await memoryOf(reader, folder);
  const atMs = performance.now();
  const folderStamp = await reader.storage.folderStamp?.(`${folder}/metadata`);
  const hinting = readHint(reader.storage, folder);
  const { metadata, ...pointer } = await currentVersion(reader, folder, hinting);
  const listed = { pointer, hint: await hinting, folderStamp, atMs };
  memory.listed = pointer.alternatives?.length ? undefined : listed;
  return { ...pointer, metadata };
}

async function isStillNewest({ storage }: Reader, folder: string, listed: Listed) {
  const { pointer, hint, folderStamp, atMs } = listed;
  const age = performance.now() - atMs;
  if (age > LISTING_KEPT_MS) return false;
  const version = pointer.readOnlyReason ? undefined : directoryVersion(baseName(pointer.file));
  const stamp = await storage.folderStamp?.(`${folder}/metadata`);
  if (stamp !== folderStamp) return false;
  if (version === undefined)
    return stamp !== undefined || (schemeOf(folder) !== undefined && age < REMOTE_LISTING_KEPT_MS);
  const next = `${folder}/metadata/${baseName(pointer.file).replace(/\d+/, `${version + 1}`)}`;
  const [hinted, successor] = await Promise.all([readHint(storage, folder), storage.stat(next)]);
  return hinted === hint && !successor;
}

/** The current version, with a listing only if something shows that it may have changed. */
export async function rememberedVersion(reader: Reader, folder: string): Promise<Pointer> {
  const { listed } = await memoryOf(reader, folder);
  if (!listed) return listedVersion(reader, folder);
  const { file } = listed.pointer;
  const [isNewest, stat] = await Promise.all([
    isStillNewest(reader, folder, listed),
    reader.storage.stat(file),
  ]);
  return isNewest && stat
    ? { ...listed.pointer, metadata: await readMetadataFile(reader, file, stat) }
    : listedVersion(reader, folder);
}
