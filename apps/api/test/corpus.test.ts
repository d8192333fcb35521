import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { printJson } from "@bergscope/core";
import { describe, expect, test } from "vitest";
import { FIXTURES, openApi, ROOT } from "./support.ts";

// Each folder in the corpus is a table with an expected.json; fixtures/README.md has the format.
const corpus = resolve(ROOT, process.env.BERGSCOPE_CORPUS ?? FIXTURES);
const names = readdirSync(corpus).filter((name) => existsSync(`${corpus}/${name}/expected.json`));

const sorted = (rows) => rows.toSorted((a, b) => (printJson(a) < printJson(b) ? -1 : 1));

test("the corpus has tables", () => expect(names.length).toBeGreaterThan(0));

describe.each(names)("%s", (name) => {
  const expected = JSON.parse(readFileSync(`${corpus}/${name}/expected.json`, "utf8"));
  const open = async () => {
    const api = await openApi([`${corpus}/${name}`]);
    return { api, table: await api.tableNamed(name) };
  };

  test("opens at its current version", async () => {
    const { api, table } = await open();
    const { metadataFile, formatVersion, currentSchemaId, schemaIds } = expected;
    expect(await table.detail()).toMatchObject({
      metadataFile,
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
      const alone = await openApi([
        `${dirname(`${corpus}/${name}/${expected.metadataFile}`)}/${file}`,
      ]);
      expect(await (await alone.tableNamed(name)).detail()).toMatchObject({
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
    expect(first).toMatchObject({ schemaId: read.schemaId, notices: [] });
    expect(first.columns.map((column) => column.name)).toEqual(read.columns);
    const values = await table.values(query);
    expect(sorted(values)).toEqual(sorted(read.rows));
    expect(await table.values(query, 3)).toEqual(values);
  });

  if (!expected.reads.length) {
    test("pages through as many rows as its snapshot counts", { timeout: 120_000 }, async () => {
      const { table } = await open();
      expect((await table.values()).length).toBe((await table.detail()).totals.records);
    });
  }
});
