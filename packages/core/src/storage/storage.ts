import { relativeTo } from "./paths.ts";

/** Catalog properties, under the names that PyIceberg and Iceberg Java give them. */
export type Properties = Record<string, string>;

export interface FileStat {
  size: number;
  /** Differs once another file lies at the same path. */
  stamp: string;
}

export interface FolderEntry {
  name: string;
  isFolder: boolean;
  /** A symbolic link that leads to no file: to a folder, or nowhere. */
  isLink?: boolean;
}

/** Contents by their paths relative to a folder. */
type FilesBelow = ReadonlyMap<string, Uint8Array>;

/** Where bytes live. Paths use forward slashes. Failures are `BergscopeError`s that name the path. */
export interface Storage {
  /** Undefined if no file lies there. */
  stat(path: string): Promise<FileStat | undefined>;
  /** The whole file, or its bytes from `start` up to `end`. */
  read(path: string, range?: { start: number; end: number }): Promise<Uint8Array>;
  /** Empty if there is no such folder. */
  list(folder: string): Promise<FolderEntry[]>;
  /** Writes a new file, whole and durably or not at all. False if the path is taken. */
  create(path: string, bytes: Uint8Array): Promise<boolean>;
  /** Writes a file whole or not at all, over whatever lies there. */
  replace(path: string, bytes: Uint8Array): Promise<void>;
  /** Writes files that no reader looks at yet, without waiting for the disk after each. */
  writeMany?(folder: string, files: FilesBelow): Promise<void>;
  /** Removes a file, or a folder with all in it, if it exists. */
  remove(path: string): Promise<void>;
  /** Where a path leads once symbolic links are followed, in a storage that has them. */
  realPath?(path: string): Promise<string>;
  /** Differs if an entry may have come or gone. Undefined in a storage that cannot tell. */
  folderStamp?(folder: string): Promise<string | undefined>;
}

/** A folder's listing, for a storage that knows only its files' paths. */
export function entriesIn(folder: string, paths: Iterable<string>): FolderEntry[] {
  const entries = new Map<string, FolderEntry>();
  for (const path of paths) {
    const [name, ...below] = relativeTo(folder, path)?.split("/") ?? [];
    if (name) entries.set(name, { name, isFolder: below.length > 0 });
  }
  return [...entries.values()];
}

/** The path of every file below a folder, relative to it. */
export async function filesBelow(storage: Storage, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const { name, isFolder } of await storage.list(folder)) {
    const below = isFolder ? await filesBelow(storage, `${folder}/${name}`) : [];
    paths.push(...(isFolder ? below.map((path) => `${name}/${path}`) : [name]));
  }
  return paths;
}

export async function writeEach(storage: Storage, folder: string, files: FilesBelow) {
  for (const [path, bytes] of files) await storage.replace(`${folder}/${path}`, bytes);
}

export const writeMany = (storage: Storage, folder: string, files: FilesBelow): Promise<void> =>
  storage.writeMany?.(folder, files) ?? writeEach(storage, folder, files);
