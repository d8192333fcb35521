import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { crc32 } from "../src/formats/compression.ts";
import { readRows } from "../src/index.ts";
import { readManifestList } from "../src/manifests/manifest-list.ts";
import { writeManifestList } from "../src/manifests/write.ts";
import { currentSnapshot } from "../src/metadata/snapshots.ts";
import { putTogether, takeApart } from "./rewrite-manifest.ts";
import { tableFrom } from "./support.ts";

const CREATE = `CREATE TABLE t (k int, p int, x double, m map<string, int>, r struct<a: int>)
  PARTITIONED BY (p) TBLPROPERTIES ('format-version' = '3')`;
const EVOLUTIONS = [
  "ALTER COLUMN k TYPE bigint",
  "ADD COLUMN n int DEFAULT 9",
  "RENAME COLUMN x TO y",
];
const MAPS = [
  null,
  { keys: ["a", "b"], values: [1, 2] },
  { keys: ["b", "a"], values: [2, 1] },
  { keys: ["a", "b"], values: [2, 1] },
];
const DELETE_FIELDS = [
  ["equality_ids", 135, { type: "array", items: "int" }],
  ["referenced_data_file", 143, "string"],
  ["content_offset", 144, "long"],
  ["content_size_in_bytes", 145, "long"],
];

function vectorOf(positions) {
  const body = Buffer.alloc(32 + positions.length * 2);
  body.writeUInt32BE(0xd1d33964, 0);
  body.writeUInt32LE(1, 4);
  body.writeUInt32LE(12346, 16);
  body.writeUInt32LE(1, 20);
  body.writeUInt16LE(positions.length - 1, 26);
  body.writeUInt32LE(16, 28);
  for (const [index, position] of positions.entries()) body.writeUInt16LE(position, 32 + index * 2);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(body.length, 0);
  framed.writeUInt32BE(crc32(body) >>> 0, 4 + body.length);
  return new Uint8Array(framed);
}

/**
 * A table with appends, rewrites, merged manifests and every kind of delete, on a tree of snapshots
 * such as rollbacks and branches leave. Real inserts write the rows; the snapshots are made here.
 */
export async function randomHistory(seed, commits) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
  const pick = (items) => items[numbers.pop() % items.length];
  const source = await tableFrom(CREATE);
  const folder = (await source.open()).handle.folder;
  const evolutions = [...EVOLUTIONS];
  const states = [];
  let [template, written] = [undefined, 0];

  async function open() {
    const table = await source.open();
    return {
      ...table,
      metadata: { ...table.metadata, snapshots: states.map((each) => each.snapshot) },
    };
  }
  async function write(bytes) {
    const path = `${folder}/data/made-${written++}`;
    await source.storage.create(path, bytes);
    return path;
  }
  const randomRow = () => ({
    1: pick([null, ...Array(12).keys()]),
    2: pick([0, 1]),
    3: pick([0, -0, "NaN", null]),
    4: pick(MAPS),
    5: pick([null, { 8: null }, { 8: 1 }]),
  });
  async function filesOf(rows) {
    if (!rows.length) return [];
    const metadata = await source.commit([{ op: "insert", rows }]);
    const { files } = await source.open();
    const [row] = await readManifestList(files, currentSnapshot(metadata));
    template = { row, ...(await takeApart(files, row)) };
    return template.records.map(({ f2 }) => f2);
  }
  async function manifestOf(content, entries, sequenceNumber) {
    if (!entries.length) return [];
    const schema = structuredClone(template.schema);
    const { fields } = schema.fields.at(-1).type;
    for (const [name, id, type] of DELETE_FIELDS)
      if (!fields.some((field) => field.name === name))
        fields.push({ name, "field-id": id, type: ["null", type], default: null });
    const records = entries.map(({ file, at }) => ({
      ...template.records[0],
      f0: 0,
      f3: at,
      f4: at,
      f2: { f135: null, f143: null, f144: null, f145: null, ...file },
    }));
    const bytes = putTogether({ schema, records, header: { ...template.header, content } });
    const row = {
      ...template.row,
      path: await write(bytes),
      length: bytes.length,
      content,
      sequenceNumber,
      minSequenceNumber: Math.min(...entries.map(({ at }) => at)),
      files: { added: 0, existing: entries.length, deleted: 0 },
      partitions: null,
    };
    return [{ row, entries }];
  }

  for (let at = 1; at <= commits; at++) {
    if (at % 3 === 0 && evolutions.length) await source.commit(`ALTER TABLE t ${evolutions.pop()}`);
    const parent = pick([states.at(-1), states.at(-1), pick(states)]);
    let manifests = parent?.manifests ?? [];
    const live = (content) =>
      manifests.filter(({ row }) => row.content === content).flatMap(({ entries }) => entries);
    const add = async (content, files) => {
      const entries = files.map((file) => ({ file, at }));
      manifests = [...(await manifestOf(content, entries, at)), ...manifests];
    };
    const drop = async (isGone) => {
      const kept = [];
      for (const manifest of manifests) {
        const left = manifest.entries.filter(({ file }) => !isGone(file));
        const isSame = left.length === manifest.entries.length;
        kept.push(...(isSame ? [manifest] : await manifestOf(manifest.row.content, left, at)));
      }
      manifests = kept;
    };
    const target = pick(live("data"))?.file;
    const somePositions = () =>
      [...Array(Number(target.f103)).keys()].filter(
        (position) => !position === pick([true, false]),
      );
    const asDeletes = async (bytes, count, more) => ({
      ...target,
      ...{ f108: null, f109: null, f110: null, f137: null, f125: null, f128: null },
      ...{ f134: 1, f100: await write(bytes), f103: count, f104: bytes.length, ...more },
    });
    async function rewrite(edit) {
      const table = await open();
      const { schema } = table.metadata;
      const read = { snapshotId: parent.snapshot.id, schemaId: schema["schema-id"], limit: 1000 };
      const { rows } = await readRows(table, { ...read, file: target.f100 });
      const cells = rows.map(({ values }) =>
        Object.fromEntries(schema.fields.map(({ id }, index) => [id, values[index]])),
      );
      await drop((file) => file === target);
      await add("data", await filesOf(cells.reverse().map(edit)));
    }
    const operations = {
      append: async () =>
        add(
          "data",
          await filesOf(
            Array.from({ length: 8 }, randomRow).flatMap((row) => pick([[row], [row], [row, row]])),
          ),
        ),
      compact: () => rewrite((row) => row),
      update: () => rewrite((row) => pick([row, { ...randomRow(), 1: row[1] }])),
      drop: () => drop((file) => file === target),
      async merge() {
        const [data, deletes] = [live("data"), live("deletes")];
        manifests = [
          ...(await manifestOf("data", data, at)),
          ...(await manifestOf("deletes", deletes, at)),
        ];
      },
      async positions() {
        const positions = [0, ...somePositions()];
        const columnData = [
          { name: "file_path", type: "STRING", data: positions.map(() => target.f100) },
          { name: "pos", type: "INT64", data: positions.map(BigInt) },
        ];
        const bytes = new Uint8Array(parquetWriteBuffer({ columnData }));
        await add("deletes", [
          await asDeletes(bytes, positions.length, { f143: pick([null, target.f100]) }),
        ]);
      },
      async vector() {
        const positions = [...new Set([...somePositions(), Number(target.f103) - 1])];
        const bytes = vectorOf(positions);
        await drop((file) => file.f143 === target.f100);
        const vector = { f101: "PUFFIN", f143: target.f100, f144: 0, f145: bytes.length };
        await add("deletes", [await asDeletes(bytes, positions.length, vector)]);
      },
      async upsert() {
        const files = await filesOf(Array.from({ length: 5 }, randomRow));
        await add("data", files);
        await add(
          "deletes",
          files.map((file) => ({ ...file, f134: 2, f135: [1] })),
        );
      },
    };
    const operation = target && at > 2 ? pick(Object.keys(operations)) : "append";
    await operations[operation]();
    const snapshot = {
      id: String(at),
      parentId: parent?.snapshot.id ?? null,
      sequenceNumber: at,
      timestampMs: at,
      schemaId: 0,
      manifests: [],
      summary: { operation },
    };
    const list = writeManifestList(
      2,
      snapshot,
      manifests.map(({ row }) => row),
    );
    states.push({ manifests, snapshot: { ...snapshot, manifestList: await write(list) } });
  }
  return { table: await open(), source };
}
