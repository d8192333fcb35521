/** Manifests that break the spec, or that engines read differently. */
import { describe, expect, test } from "vitest";
import { readCensus, readTree, Workspace } from "../src/index.ts";
import { currentSnapshot } from "../src/metadata/snapshots.ts";
import { filesBelow } from "../src/storage/storage.ts";
import {
  parquetOf,
  reading,
  withDataFile,
  withLastFile,
  withStatedSchema,
} from "./foreign-files.ts";
import { sampleBytes } from "./format-samples.ts";
import { putTogether, rewriteManifests } from "./rewrite-manifest.ts";
import { codeOf, onlyTableIn, tableFrom } from "./support.ts";

const POSITION_COLUMNS = { file_path: 2147483546, pos: 2147483545 };

const fileFields = ({ schema }) => schema.fields.at(-1).type.fields;
const addField = (manifest, id, name, type) =>
  fileFields(manifest).push({ name, "field-id": id, type });
const countedFiles = async (table) => (await readCensus(await table.open())).dataFiles;

describe("a position delete", () => {
  /** The first row of partition 1 is deleted, by a file that is listed under `partition`. */
  async function deleting({ partition, namedBy, specId = 0 }) {
    const table = await tableFrom(`CREATE TABLE t (a int, p int) PARTITIONED BY (p);
      INSERT INTO t VALUES (1, 1), (2, 1); INSERT INTO t VALUES (0, ${partition})`);
    await table.editMetadata((json) => {
      json["partition-specs"].push({ "spec-id": 1, fields: [] });
      json.snapshots.at(-1).summary["total-position-deletes"] = "1";
    });
    let target = "";
    const listed = await rewriteManifests(table, ([deletes, data]) => {
      const [{ f2: file }] = deletes.records;
      target = data.records[0].f2.f100;
      const id = POSITION_COLUMNS.file_path;
      const value = Buffer.from(target);
      Object.assign(file, { f134: 1, f143: target });
      if (namedBy === "reference") addField(deletes, 143, "referenced_data_file", "string");
      if (namedBy === "bounds")
        Object.assign(file, {
          f125: [{ f126: id, f127: value }],
          f128: [{ f129: id, f130: value }],
        });
      if (specId) fileFields(deletes).find(({ name }) => name === "partition").type.fields = [];
      deletes.row = { ...deletes.row, content: "deletes", specId };
      return [deletes, data];
    });
    const { file_path, pos } = POSITION_COLUMNS;
    const columns = [
      { name: "file_path", field_id: file_path, type: "BYTE_ARRAY", converted_type: "UTF8" },
      { name: "pos", field_id: pos, type: "INT64" },
    ].map((column) => ({ ...column, repetition_type: "REQUIRED" }));
    const bytes = parquetOf(columns, { file_path: [target], pos: [0n] });
    return reading(await withDataFile(listed, bytes, 1));
  }

  test.each(["reference", "bounds", "nothing"])(
    "applies in its own partition without a notice, named by %s",
    async (namedBy) => {
      expect(await deleting({ partition: 1, namedBy })).toEqual({ rows: [[2, 1]], notices: [] });
    },
  );

  test.each([
    { partition: 7, namedBy: "reference" },
    { partition: 7, namedBy: "bounds" },
    { partition: 1, namedBy: "reference", specId: 1 },
    { partition: 1, namedBy: "bounds", specId: 1 },
  ])("applies elsewhere to the file that it names, with a notice: %j", async (how) => {
    expect(await deleting(how)).toEqual({ rows: [[2, 1]], notices: ["delete_misplaced"] });
  });

  test("does not apply in another partition if its entry names no file", async () => {
    expect(await deleting({ partition: 7, namedBy: "nothing" })).toEqual({
      rows: [
        [1, 1],
        [2, 1],
      ],
      notices: [],
    });
  });
});

const ONE_ROW = "CREATE TABLE t (a int); INSERT INTO t VALUES (1)";

test("a manifest and a list without field ids are read by name", async () => {
  // The partition field has the name of one of an entry's own.
  const made = await tableFrom(`CREATE TABLE t (a int, content string) PARTITIONED BY (content);
    INSERT INTO t VALUES (1, 'x'), (2, 'y')`);
  const withoutIds = (bytes) =>
    withStatedSchema(bytes, (text) => text.replace(/,"(field|element)-id":\d+/g, ""));
  const { storage, open } = await rewriteManifests(made, ([manifest]) => [
    { ...manifest, bytes: withoutIds(putTogether(manifest)) },
  ]);
  const { manifestList } = currentSnapshot((await open()).metadata);
  await storage.replace(manifestList, withoutIds(await storage.read(manifestList)));
  const table = await onlyTableIn(storage);
  expect(await reading(table)).toEqual({
    rows: [
      [1, "x"],
      [2, "y"],
    ],
    notices: ["manifest_without_ids"],
  });
  expect(await countedFiles(table)).toBe(2);
});

describe("a fixed partition value", () => {
  const FIXED = '{"type":"fixed","name":"key","size":2}';

  /** The data file lacks the column, so that its value can only be the manifest's. */
  async function partitionedBy(hex, writtenAs) {
    const made = await tableFrom(`CREATE TABLE t (a int, p binary) PARTITIONED BY (p);
      INSERT INTO t VALUES (1, X'${hex}')`);
    await made.editMetadata((json) => {
      json.schemas[0].fields[1].type = "fixed[2]";
    });
    const column = { name: "a", field_id: 1, type: "INT32", repetition_type: "OPTIONAL" };
    const table = await withDataFile(made, parquetOf([column], { a: [1] }), 1);
    return withLastFile(table, (_, manifest) => {
      const [field] = fileFields(manifest).find(({ name }) => name === "partition").type.fields;
      field.type = ["null", JSON.parse(writtenAs)];
      manifest.bytes = withStatedSchema(putTogether(manifest), (text) =>
        text.replace(`["null",${writtenAs}]`, `["null",${FIXED}]`),
      );
    });
  }

  // 04 is how Avro writes the length 2.
  test.each(["abcd", "0400", "0404"])("%s is read with Java's length, or none", async (hex) => {
    const [java, plain] = [await partitionedBy(hex, '"bytes"'), await partitionedBy(hex, FIXED)];
    expect(await reading(java)).toEqual({ rows: [[1, hex]], notices: ["fixed_with_length"] });
    expect(await reading(plain)).toEqual({ rows: [[1, hex]], notices: [] });
    expect([await countedFiles(java), await countedFiles(plain)]).toEqual([1, 1]);
  });
});

test("data beside a copied table is found, but only within the opened source", async () => {
  const made = await tableFrom(ONE_ROW);
  const { location } = (await made.open()).metadata;
  let path = "";
  await withLastFile(made, (file) => {
    [path, file.f100] = [file.f100, "hdfs://lake/warehouse/t_data/1.parquet"];
  });
  await made.editMetadata((json) => {
    json.location = "hdfs://lake/warehouse/t";
  });
  const { storage } = made;
  await storage.create("/copy/t_data/1.parquet", await storage.read(path));
  for (const name of await filesBelow(storage, `${location}/metadata`))
    await storage.create(
      `/copy/t/metadata/${name}`,
      await storage.read(`${location}/metadata/${name}`),
    );
  async function opened(source) {
    const workspace = new Workspace({ storage, sandboxFolder: "/other" });
    const [{ id }] = await workspace.addSource(source);
    return reading({ open: () => workspace.open(id) });
  }
  expect(await opened("/copy")).toEqual({ rows: [[1]], notices: [] });
  expect(await codeOf(() => opened("/copy/t"))).toBe("path_outside");
});

describe("a record count that is wrong", () => {
  test.each([1, 3])("as %i leaves a Parquet file's rows, with a notice", async (count) => {
    const table = await withLastFile(await tableFrom(`${ONE_ROW}, (2)`), (file) => {
      file.f103 = count;
    });
    expect(await reading(table)).toEqual({ rows: [[1], [2]], notices: ["record_count_wrong"] });
  });

  test("is an error for an Avro file that has fewer, since it may be cut", async () => {
    async function listedWith(count) {
      const made = await tableFrom("CREATE TABLE t (id bigint); INSERT INTO t VALUES (1)");
      const table = await withDataFile(made, sampleBytes("deflate.avro"), count);
      return withLastFile(table, (file) => {
        file.f101 = "AVRO";
      });
    }
    const { rows, notices } = await reading(await listedWith(1));
    expect([rows.length, notices]).toEqual([120, ["record_count_wrong"]]);
    expect(await codeOf(async () => reading(await listedWith(121)))).toBe("row_count_differs");
  });
});

describe("key metadata", () => {
  const KEY = Buffer.from("key");
  const onFile = (table) =>
    withLastFile(table, (file, manifest) => {
      addField(manifest, 131, "key_metadata", "bytes");
      file.f131 = KEY;
    });
  const onManifest = (table, bytes) =>
    withLastFile(table, (_, manifest) => {
      Object.assign(manifest, { bytes, row: { ...manifest.row, keyMetadata: KEY } });
    });

  test.each([
    ["data file", onFile],
    ["manifest", onManifest],
  ])("of a plain %s gives a notice", async (_, withKey) => {
    const table = await withKey(await tableFrom(ONE_ROW));
    expect(await reading(table)).toEqual({ rows: [[1]], notices: ["key_metadata_unused"] });
  });

  test("of a file that cannot be read means that it is encrypted", async () => {
    const cipher = new Uint8Array(64).fill(7);
    const tables = [
      await onFile(await withDataFile(await tableFrom(ONE_ROW), cipher, 1)),
      await onManifest(await tableFrom(ONE_ROW), cipher),
    ];
    for (const table of tables) expect(await codeOf(table.values)).toBe("file_encrypted");
  });
});

test("an append shows its added file though the metadata's snapshot ids were rounded", async () => {
  const made = await tableFrom(ONE_ROW);
  await made.commit("INSERT INTO t VALUES (2)");
  const id = 2n ** 62n + 1n;
  const { storage, editMetadata } = await withLastFile(made, (_, manifest) => {
    manifest.records[0].f1 = id;
    manifest.row = { ...manifest.row, addedSnapshotId: String(id) };
  });
  await editMetadata((json) => {
    const rounded = BigInt(Number(id));
    for (const each of [json.snapshots[1], json["snapshot-log"][1], json.refs.main])
      each["snapshot-id"] = rounded;
    json["current-snapshot-id"] = rounded;
  });
  const table = await onlyTableIn(storage);
  const { groups } = await readTree(await table.open(), {});
  const files = groups.flatMap(({ manifests }) => manifests.flatMap(({ listed }) => listed.first));
  expect(files.map(({ state }) => state)).toEqual(["added", "reused"]);
  expect(await reading(table)).toEqual({ rows: [[1], [2]], notices: [] });
});
