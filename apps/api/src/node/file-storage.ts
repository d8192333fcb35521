import { randomUUID } from "node:crypto";
import fs from "node:fs/promises";
import { basename, dirname } from "node:path";
import { type FolderEntry, fail, type Storage } from "@bergscope/core";
import { portable } from "./portable-path.ts";

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? "";
const isAbsent = (error: unknown) => ["ENOENT", "ENOTDIR"].includes(codeOf(error));

/** "EACCES: permission denied, open '/x'" without the path, which the message has already. */
const causeOf = (error: unknown) => (error as Error).message.replace(/, \w+( '.*)?$/s, "");

function readFailure(file: string, error: unknown): never {
  return isAbsent(error)
    ? fail("file_missing", { file })
    : fail("file_unreadable", { file, cause: causeOf(error) });
}

function writeFailure(file: string, error: unknown): never {
  const isFull = ["ENOSPC", "EDQUOT"].includes(codeOf(error));
  return isFull
    ? fail("disk_full", { file })
    : fail("write_failed", { file, cause: causeOf(error) });
}

async function withHandle<T>(
  path: string,
  flags: string,
  use: (handle: fs.FileHandle) => Promise<T>,
) {
  const handle = await fs.open(path, flags);
  try {
    return await use(handle);
  } finally {
    await handle.close();
  }
}

/** Makes a folder's new entries survive a power cut. Windows cannot open a folder, and needs no such step. */
const syncFolder = (folder: string) =>
  withHandle(folder, "r", (handle) => handle.sync()).catch(() => {});

async function makeFolder(folder: string): Promise<void> {
  const first = await fs.mkdir(folder, { recursive: true });
  for (let made = folder; first && made.length >= first.length; made = dirname(made))
    await syncFolder(dirname(made));
}

/** Writes the bytes under a hidden name, and only then lets `publish` give them theirs. */
async function writeThen(
  path: string,
  bytes: Uint8Array,
  publish: (temporary: string) => Promise<boolean>,
) {
  const folder = dirname(path);
  const temporary = `${folder}/.${randomUUID()}.tmp`;
  try {
    await makeFolder(folder);
    await withHandle(temporary, "wx", async (handle) => {
      await handle.writeFile(bytes);
      await handle.sync();
    });
    const isPublished = await publish(temporary);
    await syncFolder(folder);
    return isPublished;
  } catch (error) {
    return writeFailure(path, error);
  } finally {
    await fs.rm(temporary, { force: true }).catch(() => {});
  }
}

/** A file that does not exist yet would lie where its folder leads. */
async function realPath(path: string): Promise<string> {
  const real = await fs.realpath(path).catch(() => undefined);
  if (real) return portable(real);
  return dirname(path) === path
    ? path
    : `${(await realPath(dirname(path))).replace(/\/$/, "")}/${basename(path)}`;
}

const statsOf = (path: string) => fs.stat(path).catch(() => undefined);

export const fileStorage: Storage = {
  realPath,

  async stat(path) {
    const stats = await fs
      .stat(path)
      .catch((error) => (isAbsent(error) ? undefined : readFailure(path, error)));
    return stats?.isFile()
      ? { size: stats.size, stamp: `${stats.ino} ${stats.mtimeMs} ${stats.size}` }
      : undefined;
  },

  read: (path, range) =>
    withHandle(path, "r", async (handle) => {
      const { size } = await handle.stat();
      const start = range?.start ?? 0;
      const bytes = new Uint8Array(Math.max(Math.min(range?.end ?? size, size) - start, 0));
      for (let filled = 0; filled < bytes.length; ) {
        const { bytesRead } = await handle.read(
          bytes,
          filled,
          bytes.length - filled,
          start + filled,
        );
        if (!bytesRead) return bytes.subarray(0, filled);
        filled += bytesRead;
      }
      return bytes;
    }).catch((error) => readFailure(path, error)),

  async list(folder) {
    const entries = await fs
      .readdir(folder, { withFileTypes: true })
      .catch((error) => (isAbsent(error) ? [] : readFailure(folder, error)));
    const links = entries.filter((entry) => entry.isSymbolicLink());
    const targets = await Promise.all(links.map(({ name }) => statsOf(`${folder}/${name}`)));
    const toNoFile = new Set(links.filter((_, index) => !targets[index]?.isFile()));
    return entries.map(
      (entry): FolderEntry => ({
        name: entry.name,
        isFolder: entry.isDirectory(),
        ...(toNoFile.has(entry) && { isLink: true }),
      }),
    );
  },

  async folderStamp(folder) {
    const stats = await statsOf(folder);
    if (!stats) return undefined;
    // A further change within the same tick of the file system's clock would not show.
    const tickMs = stats.mtimeMs % 1000 === 0 ? 2000 : 50;
    return Date.now() - stats.mtimeMs > tickMs ? `${stats.ino} ${stats.mtimeMs}` : randomUUID();
  },

  // A rename would silently replace another writer's commit; a link fails instead.
  create: (path, bytes) =>
    writeThen(path, bytes, (temporary) =>
      fs.link(temporary, path).then(
        () => true,
        (error) => (codeOf(error) === "EEXIST" ? false : Promise.reject(error)),
      ),
    ),

  async replace(path, bytes) {
    await writeThen(path, bytes, (temporary) => fs.rename(temporary, path).then(() => true));
  },

  async writeMany(folder, files) {
    for (const below of new Set([...files.keys()].map((path) => dirname(`${folder}/${path}`))))
      await fs.mkdir(below, { recursive: true }).catch((error) => writeFailure(below, error));
    for (const [path, bytes] of files) {
      const file = `${folder}/${path}`;
      await fs.writeFile(file, bytes).catch((error) => writeFailure(file, error));
    }
  },

  remove: (path) =>
    fs.rm(path, { recursive: true, force: true }).catch((error) => writeFailure(path, error)),
};
