import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { printJson } from "@bergscope/core";
import {
  ancestryOf,
  cellConditions,
  fieldsById,
  hasLiterals,
  sparkPath,
} from "@bergscope/core/pure";
import { describe, expect, test } from "vitest";
import { FIXTURES, openApi, ROOT } from "./support.ts";

// Each folder in the corpus is a table with an expected.json; fixtures/README.md has the format.
const corpus = resolve(ROOT, process.env.BERGSCOPE_CORPUS ?? FIXTURES);
const names = readdirSync(corpus).filter((name) => existsSync(`${corpus}/${name}/expected.json`));

/** What third-party tables that break the spec must be said to do. Any other notice is a false one. */
const NOTICES = {
  impala_delete_count_differs: ["record_count_wrong"],
  impala_key_metadata_plain_file: ["key_metadata_unused"],
  java_identity_fixed: ["fixed_with_length"],
  manifests_without_ids: ["manifest_without_ids"],
  parquet_float16: ["stored_type_foreign"],
  parquet_footer_counts_zero: ["footer_count_zero"],
  parquet_map_without_value: ["stored_type_foreign"],
  parquet_uint64_as_long: ["stored_type_foreign"],
  pos_delete_other_partition_summary: ["delete_misplaced"],
  pos_delete_wrong_spec: ["delete_misplaced"],
};

const sorted = (rows) => rows.toSorted((a, b) => (printJson(a) < printJson(b) ? -1 : 1));

test("the corpus has tables", () => expect(names.length).toBeGreaterThan(0));

describe.each(names)("%s", (name) => {
  const expected = JSON.parse(readFileSync(`${corpus}/${name}/expected.json`, "utf8"));
  const current = `${corpus}/${name}/${expected.metadataFile}`;
  const tableName = basename(dirname(dirname(current)));
  const open = async () => {
    const api = await openApi([`${corpus}/${name}`]);
    return { api, table: await api.tableNamed(tableName) };
  };

  test("opens at its current version", async () => {
    const { api, table } = await open();
    const { formatVersion, currentSchemaId, schemaIds } = expected;
    expect(await table.detail()).toMatchObject({
      metadataFile: `metadata/${basename(current)}`,
      formatVersion,
      currentSchemaId,
      schemaIds,
    });
    const { snapshots } = (await api.get(`${table.path}/snapshots`)).body;
    expect(snapshots.map(({ id }) => id).sort()).toEqual(expected.snapshotIds.toSorted());
  });

  test("tells the history that reading every logged file would", async () => {
    const { api, table } = await open();
    const history = (await api.get(`${table.path}/history`)).body;
    const { schemaIds, currentSchemaId } = expected;
    expect(new Set(history.stages.map(({ schemaId }) => schemaId))).toEqual(new Set(schemaIds));
    expect(history.stages.at(-1).schemaId).toBe(currentSchemaId);
    for (const { name: file, schemaId, snapshotId } of history.versions.filter((v) => v.retained)) {
      const alone = await openApi([`${dirname(current)}/${file}`]);
      expect(await (await alone.tableNamed(tableName)).detail()).toMatchObject({
        currentSchemaId: schemaId,
        currentSnapshotId: snapshotId,
      });
    }
  });

  test("counts the files that its snapshot does, for every field of its history", async () => {
    const { api, table } = await open();
    const get = async (rest) => (await api.get(table.path + rest)).body;
    const [{ totals }, { fields }, census] = await Promise.all(
      ["", "/history", "/columns"].map(get),
    );
    expect(census.dataFiles).toBe(totals.dataFiles ?? census.dataFiles);
    expect(census.columns.map(({ id }) => id)).toEqual(
      fields.map(({ id }) => id).sort((a, b) => a - b),
    );
    for (const { id, stored } of census.columns) {
      expect(await get(`/columns/${id}/files`)).toMatchObject({
        filesHolding: stored.files,
        filesUnknown: stored.filesUnknown,
        checked: { dataFiles: census.dataFiles },
        problems: [],
      });
    }
  });

  test.for(expected.reads)("reads snapshot $snapshotId", async (read) => {
    const { api, table } = await open();
    const query = `snapshot=${read.snapshotId ?? ""}`;
    const first = (await api.get(`${table.path}/rows?${query}`)).body;
    expect(first.schemaId).toBe(read.schemaId);
    const notices = [...new Set(first.notices.map(({ code }) => code))];
    expect(NOTICES[name] ?? []).toEqual(
      read.snapshotId ? expect.arrayContaining(notices) : notices,
    );
    expect(first.columns.map((column) => column.name)).toEqual(read.columns);
    const values = await table.values(query);
    expect(sorted(values)).toEqual(sorted(read.rows));
    expect(await table.values(query, 3)).toEqual(values);
  });

  if (expected.reads.length) {
    test("loses no row to pruning, whoever wrote its statistics", {
      timeout: 120_000,
    }, async () => {
      const { table } = await open();
      const [{ schema }, rows] = [await table.detail(), await table.values()];
      const matching = (where) => table.values(`where=${encodeURIComponent(where)}`);
      const plain = [...fieldsById(schema).values()].filter(
        (located) =>
          hasLiterals(located.field.type) &&
          ancestryOf(located).every(({ role }) => role === "field"),
      );
      expect(await matching("true")).toEqual(rows);
      for (const located of plain.slice(0, 30)) {
        const [root, ...inner] = ancestryOf(located).reverse();
        const cellOf = (row) =>
          inner.reduce((cell, { field }) => cell?.[field.id] ?? null, row[root.index]);
        const some = [rows[0], rows[rows.length >> 1], rows.at(-1)].filter(Boolean).map(cellOf);
        const conditions = some.flatMap((cell) => cellConditions(located, cell));
        const wanted = conditions.filter(({ operator }) =>
          ["=", ">", "IS NULL"].includes(operator),
        );
        const column = sparkPath(located.path);
        // No statistics tell of a comparison of two columns, so with one nothing is skipped.
        for (const where of new Set(wanted.map(({ text }) => text)))
          expect(await matching(where), where).toEqual(
            await matching(`${where} OR ${column} <> ${column}`),
          );
      }
    });

    test("has diffs that turn each snapshot's rows into the next one's, and back", async () => {
      const { api, table } = await open();
      const ids = [...new Set(expected.reads.map(({ snapshotId }) => snapshotId ?? "main"))];
      const texts = async (id) => {
        if (id === "-") return [];
        const query = `${id === "main" ? "ref" : "snapshot"}=${id}&schema=${expected.currentSchemaId}`;
        return (await table.values(query)).map((row) => printJson(row));
      };
      const key = (await table.detail()).schema.fields[0].id;
      for (const [index, id] of ids.entries()) {
        const other = ids[index - 1] ?? "-";
        for (const [from, to] of [
          [other, id],
          [id, other],
        ]) {
          const [gone, come] = [[], []];
          for (let cursor = ""; cursor !== null; ) {
            const query = `from=${from}&to=${to}&key=${key}&cursor=${cursor}`;
            const { body, text } = await api.get(`${table.path}/rows/diff?${query}`);
            expect(body.error, text.slice(0, 300)).toBeUndefined();
            for (const { before, after } of body.changes) {
              if (before) gone.push(printJson(before));
              if (after) come.push(printJson(after));
            }
            cursor = body.next;
          }
          const [before, after] = [await texts(from), await texts(to)];
          expect([...before, ...come].sort()).toEqual([...after, ...gone].sort());
          expect(gone.filter((row) => come.includes(row))).toEqual([]);
        }
      }
    });
  }

  if (!expected.reads.length) {
    test("pages through as many rows as its snapshot counts", { timeout: 120_000 }, async () => {
      const { table } = await open();
      expect((await table.values()).length).toBe((await table.detail()).totals.records);
    });
  }
});
