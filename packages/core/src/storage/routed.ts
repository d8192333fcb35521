import { fail } from "../problems/problem.ts";
import { relativeTo } from "./paths.ts";
import { type Storage, writeMany } from "./storage.ts";

/** A storage that passes each call on to the one for its path. */
export function delegating(storageFor: (path: string) => Storage | Promise<Storage>): Storage {
  return {
    stat: async (path) => (await storageFor(path)).stat(path),
    read: async (path, range) => (await storageFor(path)).read(path, range),
    list: async (path) => (await storageFor(path)).list(path),
    create: async (path, bytes) => (await storageFor(path)).create(path, bytes),
    replace: async (path, bytes) => (await storageFor(path)).replace(path, bytes),
    writeMany: async (folder, files) => writeMany(await storageFor(folder), folder, files),
    remove: async (path) => (await storageFor(path)).remove(path),
    realPath: async (path) => (await (await storageFor(path)).realPath?.(path)) ?? path,
    folderStamp: async (path) => (await storageFor(path)).folderStamp?.(path),
  };
}

/** Refuses to read a file that a symbolic link has led out of these folders. */
export function confined(storage: Storage, folders: string[]): Storage {
  const { realPath } = storage;
  if (!realPath) return storage;
  let roots: Promise<string[]> | undefined;
  async function check(file: string): Promise<void> {
    const real = (await realPath?.(file)) ?? file;
    if (real === file) return;
    roots ??= Promise.all(folders.map(async (folder) => (await realPath?.(folder)) ?? folder));
    if (!(await roots).some((root) => relativeTo(root, real) !== undefined))
      fail("path_outside", { file });
  }
  return {
    ...delegating(() => storage),
    stat: (path) => check(path).then(() => storage.stat(path)),
    read: (path, range) => check(path).then(() => storage.read(path, range)),
    create: (path, bytes) => check(path).then(() => storage.create(path, bytes)),
  };
}
