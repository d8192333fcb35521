import { expect, test, vi } from "vitest";
import { KeySet } from "../src/scan/key-set.ts";
import { lastInsertAsDeletes } from "./equality-deletes.ts";
import { withLastFile } from "./foreign-files.ts";
import { tableFrom } from "./support.ts";

test("an equality delete file is read and decoded once for many data files", async () => {
  const inserts = [0, 2, 4, 6, 8].map((key) => `INSERT INTO t VALUES (${key}), (${key + 1});`);
  const made = await tableFrom(
    `CREATE TABLE t (k int); ${inserts.join("")} INSERT INTO t VALUES (1), (4), (9)`,
  );
  let deletes = "";
  await withLastFile(made, (file) => (deletes = file.f100));
  const table = await lastInsertAsDeletes(made, [1]);
  const [read, add] = [vi.spyOn(table.storage, "read"), vi.spyOn(KeySet.prototype, "add")];
  expect((await table.values()).flat()).toEqual([0, 2, 3, 5, 6, 7, 8]);
  expect(read.mock.calls.filter(([path]) => path === deletes)).toHaveLength(1);
  expect(add).toHaveBeenCalledTimes(3);
  add.mockRestore();
});

test("a set of keys holds just what was added, as it grows and at its full capacity", () => {
  const keys = Array.from({ length: 2000 }, (_, at) => "é".repeat(at % 7) + (at || ""));
  const set = new KeySet(1000);
  const added = keys.filter((_, at) => at % 2 === 0);
  for (const key of [...added, ...added]) set.add(key);
  expect(keys.filter((key) => set.has(key))).toEqual(added);
});
