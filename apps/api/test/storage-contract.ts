import { expect, test } from "vitest";
import { writeMany } from "../../../packages/core/src/storage/storage.ts";

const ODD_NAMES = ["a b", "a+b", "a%20b", "a%2Fb", "100%", "k=上海", "a&b", "a#b", "it's (1)!~"];
const bytes = (...values) => Uint8Array.from(values);

/** What a storage that only reads must do. `open` gives `{ root, storage, other }`. */
export function readingContract(open) {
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

  test("stamps a replaced file anew", async () => {
    const { root, storage, other } = await open();
    await storage.replace(`${root}/hint`, bytes(1));
    const { stamp } = await other.stat(`${root}/hint`);
    await storage.replace(`${root}/hint`, bytes(2));
    expect((await other.stat(`${root}/hint`)).stamp).not.toBe(stamp);
    expect(await other.read(`${root}/hint`)).toEqual(bytes(2));
  });

  test("takes every character of a name as it stands", async () => {
    const { root, storage } = await open();
    for (const [n, name] of ODD_NAMES.entries()) await storage.create(`${root}/${name}`, bytes(n));
    for (const [n, name] of ODD_NAMES.entries()) {
      expect(await storage.read(`${root}/${name}`), name).toEqual(bytes(n));
    }
  });
}

export function storageContract(open) {
  readingContract(open);

  test("gives a path to exactly one of those who create it at once", async () => {
    const { root, storage, other } = await open();
    const writers = [storage, other, storage, other];
    const won = await Promise.all(writers.map((each, n) => each.create(`${root}/v2`, bytes(n))));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await other.read(`${root}/v2`)).toEqual(bytes(won.indexOf(true)));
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

  test("writes many files below a folder at once", async () => {
    const { root, storage, other } = await open();
    const files = new Map([
      ["a", bytes(1)],
      ["k=上海/m/b", bytes(2, 3)],
    ]);
    await writeMany(storage, `${root}/t`, files);
    for (const [path, given] of files) expect(await other.read(`${root}/t/${path}`)).toEqual(given);
  });

  test("lists names as they were written", async () => {
    const { root, storage } = await open();
    for (const name of ODD_NAMES) await storage.create(`${root}/${name}/${name}`, bytes(1));
    expect((await storage.list(root)).map(({ name }) => name).sort()).toEqual(ODD_NAMES.toSorted());
    for (const name of ODD_NAMES) {
      expect(await storage.list(`${root}/${name}`)).toEqual([{ name, isFolder: false }]);
    }
  });
}
