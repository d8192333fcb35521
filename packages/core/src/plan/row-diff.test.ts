import { describe, expect, test, vi } from "vitest";
import { randomHistory } from "../../test/random-history.ts";
import { codeOf, onlyTableIn, tableFrom } from "../../test/support.ts";
import { printJson } from "../formats/json.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import { diffRows } from "./row-diff.ts";
import { readRows } from "./rows.ts";

async function pagesOf(open, request) {
  const pages = [];
  for (let cursor = ""; cursor !== null; cursor = pages.at(-1).next)
    pages.push(await diffRows(await open(), { limit: 1000, ...request, cursor }));
  return pages;
}

const changesOf = async (table, request) =>
  (await pagesOf(() => table, request)).flatMap(({ changes }) => changes);

/** Written apart from the product's own rule. Only maps have `keys`. */
const textOf = (row) =>
  printJson(
    row?.map((cell) => cell?.keys?.map?.((key, at) => `${key}=${cell.values[at]}`).sort() ?? cell),
  );
const textsOf = (changes) =>
  changes.map(({ kind, before, after }) => `${kind} ${textOf(before)} ${textOf(after)}`).sort();

function without(rows, others) {
  const left = others.map(textOf);
  return rows.filter(
    (row) => !left.includes(textOf(row)) || !left.splice(left.indexOf(textOf(row)), 1),
  );
}

/** The diff of two whole tables, with the first column as its key or with none. */
function expectedChanges(from, to, isKeyed) {
  const [gone, come] = [without(from, to), without(to, from)];
  const withKeyOf = (row, rows) =>
    rows.filter(([key]) => isKeyed && key !== null && key === row[0]);
  const isUpdate = (row) => withKeyOf(row, gone).length === 1 && withKeyOf(row, come).length === 1;
  return [
    ...gone.map((before) =>
      isUpdate(before)
        ? { kind: "updated", before, after: withKeyOf(before, come)[0] }
        : { kind: "removed", before, after: null },
    ),
    ...come
      .filter((row) => !isUpdate(row))
      .map((after) => ({ kind: "added", before: null, after })),
  ];
}

const countsOf = (changes) => {
  const count = (wanted) => changes.filter(({ kind }) => kind === wanted).length;
  return {
    added: count("added"),
    removed: count("removed"),
    updated: count("updated"),
    complete: true,
  };
};

const SEEDS = Number(process.env.BERGSCOPE_SEEDS ?? 4);

test("a diff is what turns one snapshot's rows into the other's, and no more", {
  timeout: SEEDS * 15_000,
}, async () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { table } = await randomHistory(seed, 12);
    const { snapshots, schema } = table.metadata;
    const rows = new Map([["-", []]]);
    for (const { id } of snapshots) {
      const read = await readRows(table, {
        snapshotId: id,
        schemaId: schema["schema-id"],
        limit: 1000,
      });
      rows.set(
        id,
        read.rows.map(({ values }) => values),
      );
    }
    for (const [index, { id, parentId, summary }] of snapshots.entries()) {
      const other = snapshots[(index * 5 + seed) % snapshots.length].id;
      for (const [from, to] of [
        [parentId ?? "-", id],
        [id, other],
      ]) {
        const key = (index + seed) % 3 ? [1] : [];
        const expected = expectedChanges(rows.get(from), rows.get(to), key.length > 0);
        const matching = (isMatch) =>
          expected.filter(({ before, after }) =>
            [before, after].some((row) => row && isMatch(row)),
          );
        for (const [request, wanted] of [
          [{}, expected],
          [{ passRows: 12, limit: 3, searchMs: 0 }, expected],
          [{ where: "p = 1" }, matching((row) => row[1] === 1)],
          [
            { where: "k > 5", kind: "removed" },
            matching((row) => row[0] > 5).filter(({ kind }) => kind === "removed"),
          ],
        ]) {
          const pages = await pagesOf(() => table, { from, to, key, ...request });
          const context = JSON.stringify({ seed, from, to, request });
          expect(textsOf(pages.flatMap(({ changes }) => changes)), context).toEqual(
            textsOf(wanted),
          );
          expect(pages.at(-1).counts, context).toEqual(countsOf(wanted));
          if (pages.at(-1).progress.pass > 2) seen.add("passes");
        }
        for (const { kind } of expected) seen.add(kind);
        if (to === id && from !== id)
          seen.add(`${summary.operation} ${expected.length ? "differs" : "same"}`);
      }
    }
  }
  const differing = ["append", "update", "drop", "positions", "vector", "upsert"].map(
    (each) => `${each} differs`,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([...differing, "compact same", "merge same", "updated", "passes"]),
  );
  expect([...seen]).not.toContain("compact differs");
});

/** Two snapshots that share no file, as after an overwrite. */
async function overwritten(columns, before, after, between = "") {
  const source = await tableFrom(`CREATE TABLE t (${columns}); INSERT INTO t VALUES ${before}`);
  await source.editMetadata((json) => {
    json.refs = { old: { ...json.refs.main, type: "tag" } };
    json["current-snapshot-id"] = -1;
  });
  const table = await onlyTableIn(source.storage);
  await table.commit(`${between}INSERT INTO t VALUES ${after}`);
  return table;
}
const OLD_TO_MAIN = { from: "old", to: "main" };

describe("the rules", () => {
  test("a key pairs one row with one, and NULL with none", async () => {
    const table = await overwritten(
      "k int, v string",
      "(1, 'a'), (2, 'a'), (2, 'b'), (3, 'a'), (3, 'a'), (NULL, 'a'), (4, 'a'), (4, 'b')",
      "(1, 'z'), (2, 'z'), (3, 'z'), (NULL, 'z'), (4, 'a'), (4, 'z')",
    );
    const [page] = await pagesOf(table.open, { ...OLD_TO_MAIN, key: [1] });
    expect(page.changes.filter(({ kind }) => kind === "updated")).toEqual([
      { kind: "updated", before: [1, "a"], after: [1, "z"] },
      { kind: "updated", before: [4, "b"], after: [4, "z"] },
    ]);
    expect(page.counts).toEqual({ added: 3, removed: 5, updated: 2, complete: true });
    expect(page.changedColumns).toEqual([{ fieldId: 2, rows: 2 }]);
  });

  test("NaN, a map's order, a widening and a new NULL are no change; -0 and a struct of NULLs are", async () => {
    const table = await overwritten(
      "k int, x float, m map<string, int>, r struct<a: int>",
      "(1, CAST('NaN' AS float), map('a', 1, 'b', 2), NULL), (2, 0.0, NULL, NULL), (3, 0.5, NULL, NULL)",
      "(1, CAST('NaN' AS double), map('b', 2, 'a', 1), NULL, NULL), (2, -0.0, NULL, NULL, NULL), (3, 0.5, NULL, named_struct('a', NULL), NULL)",
      "ALTER TABLE t ALTER COLUMN k TYPE bigint; ALTER TABLE t ALTER COLUMN x TYPE double; ALTER TABLE t ADD COLUMN n int; ",
    );
    const [page] = await pagesOf(table.open, { ...OLD_TO_MAIN, key: [1] });
    expect(page.changes.map(({ kind, after }) => [kind, after[0]])).toEqual([
      ["updated", "2"],
      ["updated", "3"],
    ]);
    expect(page.changedColumns).toEqual([
      { fieldId: 2, rows: 1 },
      { fieldId: 4, rows: 1 },
    ]);
    const inMap = { ...OLD_TO_MAIN, key: [5] };
    expect(await codeOf(() => pagesOf(table.open, inMap))).toBe("diff_key_repeated");
  });

  test("one key on more rows than a pass holds loses none, and pairs none", async () => {
    const rows = (from) => Array.from({ length: 40 }, (_, at) => `(7, ${from + at})`);
    const table = await overwritten("k int, v int", `${rows(0)}, (8, 0)`, `${rows(100)}, (8, 1)`);
    const pages = await pagesOf(table.open, { ...OLD_TO_MAIN, key: [1], passRows: 4 });
    expect(new Set(textsOf(pages.flatMap(({ changes }) => changes))).size).toBe(81);
    expect(pages.at(-1).counts).toEqual({ added: 40, removed: 40, updated: 1, complete: true });
    expect(pages[0].counts.complete).toBe(false);
  });
});

describe("reading", () => {
  const small = () =>
    overwritten(
      "k int, v int",
      "(1, 1), (2, 2), (3, 3), (3, 3), (4, 4), (5, 5)",
      "(1, 0), (2, 2), (6, 6), (7, 7)",
    );

  test("a cursor outlives a restart and later commits", async () => {
    const table = await small();
    const request = {
      ...OLD_TO_MAIN,
      key: [1],
      where: "k < 7",
      passRows: 4,
      limit: 1,
      searchMs: 0,
    };
    const expected = await changesOf(await table.open(), request);
    let opened = 0;
    async function restarted() {
      if (opened++ === 1)
        await table.commit("ALTER TABLE t ADD COLUMN n int; INSERT INTO t VALUES (0, 0, 0)");
      return (await onlyTableIn(table.storage)).open();
    }
    const pages = await pagesOf(restarted, request);
    expect(pages.flatMap(({ changes }) => changes)).toEqual(expected);
    expect(expected).toHaveLength(6);
    expect(new Set(pages.map(({ next }) => next)).size).toBe(pages.length);
    const other = { cursor: pages[0].next, where: "k < 8", limit: 1 };
    expect(await codeOf(async () => diffRows(await table.open(), other))).toBe(
      "cursor_other_filter",
    );
  });

  test("a cancelled request leaves another whole", async () => {
    const table = await (await small()).open();
    const cancelled = codeOf(() =>
      changesOf(table, { ...OLD_TO_MAIN, signal: AbortSignal.abort() }),
    );
    const both = await Promise.all([changesOf(table, OLD_TO_MAIN), changesOf(table, OLD_TO_MAIN)]);
    expect(await cancelled).toBe("request_cancelled");
    expect(both.map(({ length }) => length)).toEqual([8, 8]);
  });

  test("a missing file fails each time, until it is back", async () => {
    const source = await small();
    const [{ path }] = (await readRows(await source.open(), { limit: 1 })).files;
    const bytes = await source.storage.read(path);
    await source.storage.replace(path, bytes.subarray(0, 30));
    const table = await (await onlyTableIn(source.storage)).open();
    for (const _ of [1, 2])
      expect(await codeOf(() => changesOf(table, OLD_TO_MAIN))).toMatch(/^file_(cut|corrupt)$/);
    await source.storage.replace(path, bytes);
    expect(await changesOf(table, OLD_TO_MAIN)).toHaveLength(8);
  });

  test("shared manifests are opened only if deletes differ, and shared files only if theirs do", async () => {
    const checked = new Set();
    const { table, source } = await randomHistory(1, 24);
    for (const snapshot of table.metadata.snapshots.slice(1)) {
      const { operation } = snapshot.summary;
      if (!["append", "vector", "merge"].includes(operation)) continue;
      const parent = table.metadata.snapshots.find(({ id }) => id === snapshot.parentId);
      const cold = { ...table, files: (await (await onlyTableIn(source.storage)).open()).files };
      const read = vi.spyOn(source.storage, "read");
      const [{ files }] = await pagesOf(() => cold, { from: parent.id, to: snapshot.id });
      const paths = new Set(read.mock.calls.map(([path]) => path));
      read.mockRestore();
      const inherited = (await readManifestList(table.files, parent)).filter(
        ({ content }) => content === "data",
      );
      const dataFiles = inherited.reduce((sum, manifest) => sum + manifest.files.existing, 0);
      const deletesDiffer = Number(operation === "vector");
      expect(files).toMatchObject({ removed: 0, deletesDiffer, shared: dataFiles - deletesDiffer });
      if (operation === "append")
        expect(inherited.filter(({ path }) => paths.has(path))).toEqual([]);
      // An upsert's files serve as its deletes too.
      const isUpserted = table.metadata.snapshots.some(
        ({ summary, sequenceNumber }) =>
          summary.operation === "upsert" && sequenceNumber < snapshot.sequenceNumber,
      );
      const opened = [...paths].filter((path) => path.endsWith(".parquet"));
      if (operation !== "vector" || !isUpserted)
        expect(opened).toHaveLength(files.added + deletesDiffer);
      checked.add(operation);
    }
    expect(checked.size).toBe(3);
  });
});
