import "fake-indexeddb/auto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemoryStorage } from "@bergscope/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { DatabaseStorage } from "../src/browser/database-storage.ts";
import { fileStorage } from "../src/node/file-storage.ts";

/** Each gives two ways into the same files, as two tabs or two servers would have. */
const STORAGES = {
  async memory() {
    const storage = new MemoryStorage();
    return { root: "/root", storage, other: storage };
  },
  async files() {
    const root = mkdtempSync(join(tmpdir(), "bergscope-storage-")).replaceAll("\\", "/");
    onTestFinished(() => rmSync(root, { recursive: true }));
    return { root, storage: fileStorage, other: fileStorage };
  },
  async IndexedDB() {
    const name = crypto.randomUUID();
    const [storage, other] = [await DatabaseStorage.open(name), await DatabaseStorage.open(name)];
    return { root: "/root", storage, other };
  },
};

const bytes = (...values) => Uint8Array.from(values);

describe.each(Object.entries(STORAGES))("the storage over %s", (_, open) => {
  test("reads a file whole or by range, and shares no bytes with its caller", async () => {
    const { root, storage } = await open();
    const [file, given] = [`${root}/表/a`, bytes(0, 1, 2, 3, 4)];
    await storage.create(file, given.subarray(1));
    given.fill(9);
    (await storage.read(file)).fill(9);
    expect(await storage.read(file)).toEqual(bytes(1, 2, 3, 4));
    expect(await storage.read(file, { start: 1, end: 3 })).toEqual(bytes(2, 3));
    expect(await storage.read(file, { start: 3, end: 99 })).toEqual(bytes(4));
    expect(await storage.stat(file)).toMatchObject({ size: 4 });
  });

  test("tells an empty file from a missing one and from a folder", async () => {
    const { root, storage } = await open();
    await storage.create(`${root}/a/empty`, bytes());
    expect(await storage.read(`${root}/a/empty`)).toEqual(bytes());
    expect(await storage.stat(`${root}/a`)).toBeUndefined();
    expect(await storage.stat(`${root}/b`)).toBeUndefined();
    expect(await storage.list(`${root}/b`)).toEqual([]);
    await expect(storage.read(`${root}/b`)).rejects.toMatchObject({
      problem: { code: "file_missing", params: { file: `${root}/b` } },
    });
  });

  test("gives a path to exactly one of those who create it at once", async () => {
    const { root, storage, other } = await open();
    const writers = [storage, other, storage, other];
    const won = await Promise.all(writers.map((each, n) => each.create(`${root}/v2`, bytes(n))));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await other.read(`${root}/v2`)).toEqual(bytes(won.indexOf(true)));
  });

  test("stamps a replaced file anew", async () => {
    const { root, storage, other } = await open();
    await storage.replace(`${root}/hint`, bytes(1));
    const { stamp } = await other.stat(`${root}/hint`);
    await storage.replace(`${root}/hint`, bytes(2));
    expect((await other.stat(`${root}/hint`)).stamp).not.toBe(stamp);
    expect(await other.read(`${root}/hint`)).toEqual(bytes(2));
  });

  test("lists and removes a folder, and not those whose names begin alike", async () => {
    const { root, storage } = await open();
    for (const path of ["t/a", "t/m/a", "t/m/b", "t/😀", "t0", "t.x", "t_2/a"]) {
      await storage.create(`${root}/${path}`, bytes(1));
    }
    const list = async (folder) =>
      (await storage.list(folder)).map(({ name, isFolder }) => name + (isFolder ? "/" : "")).sort();
    expect(await list(`${root}/t`)).toEqual(["a", "m/", "😀"]);
    for (const path of ["t", "t.x", "never"]) await storage.remove(`${root}/${path}`);
    expect(await list(root)).toEqual(["t0", "t_2/"]);
  });
});
