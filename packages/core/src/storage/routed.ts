import { fail } from "../problems/problem.ts";
import { relativeTo } from "./paths.ts";
import type { Storage } from "./storage.ts";

/** `s3`, `https`, or undefined for a local path. */
export const schemeOf = (path: string): string | undefined =>
  /^([a-z][a-z\d+.-]+):\/\//i.exec(path)?.[1]?.toLowerCase();

function delegating(storageFor: (path: string) => Storage): Storage {
  return {
    stat: async (path) => storageFor(path).stat(path),
    read: async (path, range) => storageFor(path).read(path, range),
    list: async (path) => storageFor(path).list(path),
    create: async (path, bytes) => storageFor(path).create(path, bytes),
    replace: async (path, bytes) => storageFor(path).replace(path, bytes),
    remove: async (path) => storageFor(path).remove(path),
    realPath: async (path) => (await storageFor(path).realPath?.(path)) ?? path,
  };
}

/** One storage for all schemes. */
export function routedStorage({
  local,
  s3,
  web,
}: Record<"local" | "s3" | "web", Storage>): Storage {
  return delegating((path) => {
    const scheme = schemeOf(path);
    if (scheme === undefined) return local;
    if (scheme === "http" || scheme === "https") return web;
    return scheme === "s3" ? s3 : fail("scheme_unsupported", { scheme: `${scheme}://` });
  });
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
