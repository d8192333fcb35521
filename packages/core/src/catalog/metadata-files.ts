import { gzip, inflatedSize } from "../formats/compression.ts";
import { printedSize, printJson } from "../formats/json.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { parseMetadata } from "../metadata/parse.ts";
import { metadataToJson } from "../metadata/print.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail, hasCode } from "../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import type { Cache } from "../storage/cache.ts";
import type { Storage } from "../storage/storage.ts";

const SUFFIX = /(\.gz|\.gzip)?\.metadata\.json(\.gz)?$/;

const MAX_PROBES = 1000;
const MAX_HINT_BYTES = 4096;
/** How much more a metadata file takes in memory than its text does. */
const PARSED_GROWTH = 3;

export const SPELLINGS = [
  ".metadata.json",
  ".gz.metadata.json",
  ".metadata.json.gz",
  ".gzip.metadata.json",
];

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
  let textBytes = size;
  const load = async () => {
    const bytes = await storage.read(file);
    textBytes = inflatedSize(bytes);
    return parseMetadata(bytes, file);
  };
  return cache.get(`${file}\n${stamp}`, load, () => textBytes * PARSED_GROWTH);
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

/** A web server cannot be listed, so its files are found by following the hint. */
async function probedFiles(storage: Storage, folder: string): Promise<string[]> {
  const hint = stemOf((await readHint(storage, folder)).replace(/.*[/\\]/, ""));
  const spelt = async (stem: string) => {
    for (const name of SPELLINGS.map((suffix) => stem + suffix)) {
      if (await storage.stat(`${folder}/metadata/${name}`)) return [name];
    }
    return [];
  };
  const first = /^v?(\d+)$/.exec(hint)?.[1];
  if (first === undefined) return hint ? spelt(hint) : [];
  const names: string[] = [];
  for (
    let version = Number(first);
    names.length === version - Number(first) && names.length < MAX_PROBES;
    version++
  ) {
    names.push(...(await spelt(`v${version}`)));
  }
  return names;
}

export async function metadataFilesOf(storage: Storage, folder: string): Promise<string[]> {
  const listed = await storage.list(`${folder}/metadata`);
  return listed.length
    ? listed.map(({ name }) => name).filter(isMetadataFile)
    : probedFiles(storage, folder);
}
