import { gzip } from "../formats/compression.ts";
import { printJson } from "../formats/json.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { parseMetadata } from "../metadata/parse.ts";
import { metadataToJson } from "../metadata/print.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import type { Cache } from "../storage/cache.ts";
import type { Storage } from "../storage/storage.ts";

const SUFFIX = /(\.gz|\.gzip)?\.metadata\.json(\.gz)?$/;

const MAX_PROBES = 1000;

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
  const load = async () => parseMetadata(await storage.read(file), file);
  return cache.get(`${file}\n${stamp}`, load, () => size * 4);
}

/** The bytes of a metadata file, and the end of its name. */
export function metadataBytes(metadata: TableMetadata) {
  const isGzip = metadata.properties["write.metadata.compression-codec"]?.toLowerCase() === "gzip";
  const text = toUtf8(printJson(metadataToJson(metadata)));
  return { bytes: isGzip ? gzip(text) : text, suffix: `${isGzip ? ".gz" : ""}.metadata.json` };
}

export async function readHint(storage: Storage, folder: string): Promise<string> {
  const file = `${folder}/metadata/${HINT_FILE}`;
  return (await storage.stat(file)) ? fromUtf8(await storage.read(file)).trim() : "";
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
