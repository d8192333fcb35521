import type { TableMetadata } from "../metadata/model.ts";
import { parseMetadata } from "../metadata/parse.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import type { Cache } from "../storage/cache.ts";
import type { Storage } from "../storage/storage.ts";

const SUFFIX = /(\.gz|\.gzip)?\.metadata\.json(\.gz)?$/;

export const HINT_FILE = "version-hint.text";

export const isMetadataFile = (name: string): boolean => SUFFIX.test(name) && !name.startsWith(".");
export const stemOf = (name: string): string => name.replace(SUFFIX, "");

const numberIn = (name: string, pattern: RegExp) => {
  const digits = pattern.exec(stemOf(name))?.[1];
  return digits === undefined ? undefined : Number(digits);
};

/** The N of `v<N>.metadata.json`, which is how a table without a catalog names its versions. */
export const directoryVersion = (name: string) => numberIn(name, /^v(\d+)$/);

/** The N of `<N>-<uuid>.metadata.json`, which is how a catalog names them. */
export const catalogVersion = (name: string) => numberIn(name, /^(\d+)-/);

/** Unlike other files, a metadata file's path comes back when a table is reset or made again. */
export async function readMetadataFile(
  { storage, cache }: { storage: Storage; cache: Cache },
  file: string,
): Promise<TableMetadata> {
  const { size, stamp } = (await storage.stat(file)) ?? fail("file_missing", { file });
  checkLimit("metadataBytes", size, file);
  const load = async () => parseMetadata(await storage.read(file), file);
  return cache.get(`${file}\n${stamp}`, load, () => size * 4);
}
