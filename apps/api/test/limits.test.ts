import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { constants, deflateRawSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { startServer } from "./process.ts";
import { openApi, scratchFolder } from "./support.ts";

const MIB = 1024 * 1024;
const CAPPED = { nodeOptions: ["--max-old-space-size=96"] };

/** Avro's encoding of a count. */
function long(value) {
  const bytes = [];
  for (let rest = value * 2; rest > 127; rest = Math.floor(rest / 128))
    bytes.push((rest % 128) + 128);
  return Buffer.from([...bytes, Math.floor((value * 2) / 128 ** bytes.length)]);
}

/** A deflate stream of this many mebibytes of zeros. */
function zeros(mebibytes) {
  const one = deflateRawSync(Buffer.alloc(MIB), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(mebibytes).fill(one), deflateRawSync("")]);
}

const edited = (edit) => (file) => writeFileSync(file, edit(readFileSync(file)));
const withBlock = (count, packed) =>
  edited((bytes) =>
    Buffer.concat([bytes, long(count), long(packed.length), packed, bytes.subarray(-16)]),
  );

const [METADATA, LIST, MANIFEST] = [/^v2\./, /^snap-/, /-m0\.avro$/];
const CASES = [
  ["metadataBytes", METADATA, "", (file) => truncateSync(file, 257 * MIB)],
  [
    "metadataBytes",
    METADATA,
    "",
    edited(() => Buffer.concat([gzipSync("").subarray(0, 10), zeros(4000)])),
  ],
  ["wholeFileBytes", LIST, "/rows", (file) => truncateSync(file, 1025 * MIB)],
  ["avroRecords", LIST, "/rows", withBlock(500_001, deflateRawSync(""))],
  ["blockBytes", MANIFEST, "/columns", withBlock(1, zeros(4000))],
];

describe("the built server, with a small heap", { timeout: 120_000 }, () => {
  test("refuses what is past a limit by its name, and goes on serving", async () => {
    const dataDir = scratchFolder();
    const server = await startServer(["--data-dir", dataDir], CAPPED);
    for (const [index, [limit, pattern, route, harm]] of CASES.entries()) {
      // Made by another process, so that the server has none of it in memory.
      const maker = await openApi([], { sandboxFolder: `${dataDir}/sandbox` });
      const table = await maker.create(`CREATE TABLE t${index} (a int)`);
      const { folder } = (await table.commit(`INSERT INTO t${index} VALUES (1)`)).body;
      const file = `${folder}/metadata/${readdirSync(`${folder}/metadata`).find((name) => pattern.test(name))}`;
      harm(file);
      const { status, body } = await server.get(table.path + route);
      expect([status, body.error]).toMatchObject([
        422,
        { code: "limit_exceeded", params: { limit, file } },
      ]);
    }
    expect(await (await server.tableNamed("user_events")).values()).not.toHaveLength(0);
  });

  test("counts a large manifest in a thread, and names it when it is damaged", async () => {
    const dataDir = scratchFolder();
    const maker = await openApi([], { sandboxFolder: `${dataDir}/sandbox` });
    const large = async (name) => {
      const table = await maker.create(
        `CREATE TABLE ${name} (a int, b int COMMENT '${randomBytes(40_000).toString("hex")}')`,
      );
      const { folder } = (await table.commit(`INSERT INTO ${name} VALUES (1, NULL), (2, 2)`)).body;
      const manifest = readdirSync(`${folder}/metadata`).find((each) => MANIFEST.test(each));
      return { path: `${table.path}/columns`, file: `${folder}/metadata/${manifest}` };
    };
    const [sound, cut] = [await large("sound"), await large("cut")];
    edited((bytes) => bytes.subarray(0, -20))(cut.file);
    const server = await startServer(["--data-dir", dataDir], CAPPED);
    expect((await server.get(cut.path)).body.error).toMatchObject({
      code: "file_cut",
      params: { file: cut.file },
    });
    const { body } = await server.get(sound.path);
    expect(body).toEqual((await maker.get(sound.path)).body);
    expect(body.columns).toMatchObject([{ nulls: 0 }, { nulls: 1 }]);
  });
});
