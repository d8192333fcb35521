import { gzip } from "../formats/compression.ts";
import { printedSize, printJson } from "../formats/json.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { parseMetadataPaced } from "../metadata/parse.ts";
import { metadataToJson } from "../metadata/print.ts";
import { parseView, type ViewDefinition } from "../metadata/view.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail, hasCode } from "../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import type { Cache } from "../storage/cache.ts";
import type { FileStat, Storage } from "../storage/storage.ts";

const SUFFIX = /(\.gz|\.gzip|\.zstd)?\.metadata\.json(\.gz)?$/;

const MAX_PROBES = 1000;
const MAX_HINT_BYTES = 4096;
/** How much more a metadata file takes in memory than its text does. */
const PARSED_GROWTH = 3;

export const SPELLINGS = [
  ".metadata.json",
  ".gz.metadata.json",
  ".metadata.json.gz",
  ".gzip.metadata.json",
  ".zstd.metadata.json",
];

export const HINT_FILE = "version-hint.text";

const isMetadataFile = (name: string): boolean => SUFFIX.test(name) && !name.startsWith(".");
export const stemOf = (name: string): string => name.replace(SUFFIX, "");

const numberIn = (name: string, pattern: RegExp) => {
  const digits = pattern.exec(stemOf(name))?.[1];
  return digits === undefined ? undefined : Number(digits);
};

/** The N of `v<N>.metadata.json`, which is how a table without a catalog names its versions. */
export const directoryVersion = (name: string) => numberIn(name, /^v(\d+)$/);

/** The N of `<N>-<uuid>.metadata.json`, which is how a catalog names them. */
export const catalogVersion = (name: string) => numberIn(name, /^(\d+)-/);

/** Without a cache, nothing is kept. */
export interface MetadataReader {
  storage: Storage;
  cache?: Cache;
}

/** Unlike other files, a metadata file's path comes back when a table is reset or made again. */
export async function readMetadataFile(
  { storage, cache }: MetadataReader,
  file: string,
  known?: FileStat,
): Promise<TableMetadata> {
  const { size, stamp } = known ?? (await storage.stat(file)) ?? fail("file_missing", { file });
  checkLimit("metadataBytes", size, file);
  let textBytes = size;
  const load = async () =>
    parseMetadataPaced(await storage.read(file), file, (bytes) => (textBytes = bytes));
  return cache?.get(`${file}\n${stamp}`, load, () => textBytes * PARSED_GROWTH) ?? load();
}

export async function readViewFile(storage: Storage, file: string): Promise<ViewDefinition> {
  const { size } = (await storage.stat(file)) ?? fail("file_missing", { file });
  checkLimit("metadataBytes", size, file);
  return parseView(await storage.read(file), file);
}

const isCompressed = ({ properties }: TableMetadata) =>
  properties["write.metadata.compression-codec"]?.toLowerCase() === "gzip";

/** The end of a metadata file's name. */
export const metadataSuffix = (metadata: TableMetadata): string =>
  `${isCompressed(metadata) ? ".gz" : ""}.metadata.json`;

export function metadataBytes(metadata: TableMetadata): Uint8Array {
  const text = toUtf8(printJson(metadataToJson(metadata)));
  return isCompressed(metadata) ? gzip(text) : text;
}

/** The length of `metadataBytes`, without printing again what earlier versions hold. */
export const metadataSize = (metadata: TableMetadata): number =>
  isCompressed(metadata) ? metadataBytes(metadata).length : printedSize(metadataToJson(metadata));

export async function readHint(storage: Storage, folder: string): Promise<string> {
  const file = `${folder}/metadata/${HINT_FILE}`;
  try {
    return fromUtf8(await storage.read(file, { start: 0, end: MAX_HINT_BYTES })).trim();
  } catch (error) {
    if (hasCode(error, "file_missing")) return "";
    throw error;
  }
}

/** A web server cannot be listed, so its files are found by following the hint, two versions at a time. */
async function probedFiles(storage: Storage, folder: string, hinted: string) {
  const hint = stemOf(hinted.replace(/.*[/\\]/, ""));
  const found = new Map<string, FileStat>();
  async function spelt(stem: string) {
    const probes = SPELLINGS.map(async (suffix) => {
      const stat = await storage.stat(`${folder}/metadata/${stem}${suffix}`);
      return stat && ([stem + suffix, stat] as const);
    });
    // A server may refuse a name that it lacks, which matters only if no spelling before it is there.
    for (const probe of probes) probe.catch(() => {});
    for (const probe of probes) if (await probe) return probe;
    return undefined;
  }
  const first = /^v?(\d+)$/.exec(hint)?.[1];
  if (first === undefined) {
    const named = hint ? await spelt(hint) : undefined;
    return new Map(named ? [named] : []);
  }
  for (let version = Number(first); found.size < MAX_PROBES; version += 2) {
    for (const file of await Promise.all([spelt(`v${version}`), spelt(`v${version + 1}`)])) {
      if (!file) return found;
      found.set(...file);
    }
  }
  return found;
}

/** The metadata files by name, each with its size and stamp if those came with it. */
export async function findMetadataFiles(
  storage: Storage,
  folder: string,
  hint: () => Promise<string>,
): Promise<ReadonlyMap<string, FileStat | undefined>> {
  const listed = await storage.list(`${folder}/metadata`);
  if (!listed.length) return probedFiles(storage, folder, await hint());
  return new Map(
    listed.filter(({ name }) => isMetadataFile(name)).map(({ name }) => [name, undefined]),
  );
}

export async function metadataFilesOf(storage: Storage, folder: string): Promise<string[]> {
  return [...(await findMetadataFiles(storage, folder, () => readHint(storage, folder))).keys()];
}
