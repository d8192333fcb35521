/** Metadata files that are odd, compressed or large. */
import { gzipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { parseJson, printJson } from "../src/formats/json.ts";
import { parseJsonInSteps } from "../src/formats/large-json.ts";
import { metadataFromJson, parseMetadata, parseMetadataPaced } from "../src/metadata/parse.ts";
import { atOnce } from "../src/problems/steps.ts";
import { concatBytes, toUtf8 } from "../src/schema/bytes.ts";
import { reading } from "./foreign-files.ts";
import { codeOf, onlyTableIn, tableFrom } from "./support.ts";

async function inFormat(version, edit) {
  const table =
    await tableFrom(`CREATE TABLE t (a int) TBLPROPERTIES ('format-version' = '${version}');
    INSERT INTO t VALUES (1); ALTER TABLE t ADD COLUMN b int`);
  await table.editMetadata(edit);
  return onlyTableIn(table.storage);
}

test("format v1 without a current schema id goes by its lone schema, and v2 may not", async () => {
  const withLone = (index) => (json) => {
    json.schema = { ...json.schemas[index], "schema-id": undefined };
    json["current-schema-id"] = undefined;
  };
  expect(await reading(await inFormat(1, withLone(0)))).toEqual({ rows: [[1]], notices: [] });
  expect(await reading(await inFormat(1, withLone(1)))).toEqual({ rows: [[1, null]], notices: [] });
  expect(await codeOf((await inFormat(2, withLone(1))).open)).toBe("metadata_invalid");
});

test("without a default spec id, the highest is the default", async () => {
  const table = await inFormat(1, (json) => {
    const fields = [{ name: "a", transform: "identity", "source-id": 1, "field-id": 1000 }];
    json["partition-specs"].unshift({ "spec-id": 2, fields });
    json["default-spec-id"] = undefined;
  });
  expect((await table.open()).metadata.defaultSpecId).toBe(2);
  expect(await reading(table)).toEqual({ rows: [[1, null]], notices: [] });
});

/** A zstd frame of one raw block, with a window of 128 kB. */
function zstd(bytes) {
  const block = (bytes.length << 3) | 1;
  const head = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, block, block >> 8, block >> 16);
  return concatBytes([head, bytes]);
}

test.each([".zstd.metadata.json", ".metadata.json"])("zstd opens as v1%s", async (suffix) => {
  const { storage, open } = await tableFrom("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
  const { file } = (await open()).pointer;
  const packed = zstd(await storage.read(file));
  await storage.remove(file);
  await storage.create(file.replace(".metadata.json", suffix), packed);
  expect(await reading(await onlyTableIn(storage))).toEqual({ rows: [[1]], notices: [] });
  expect(await codeOf(() => parseMetadata(packed.slice(0, -9), file))).toBe("metadata_invalid");
});

describe("a large file", () => {
  const snapshots = Array.from({ length: 500 }, (_, at) => ({
    "snapshot-id": 2n ** 62n + BigInt(at),
    "timestamp-ms": at,
    "manifest-list": `/t/${at}.avro`,
    summary: { operation: "append", note: `],[ "é\\" {${"漢".repeat(700)}\\` },
  }));
  const fields = [{ id: 1, name: "[a]", type: "int", required: false }];
  const text = printJson({
    "format-version": 2,
    location: "/t",
    "last-updated-ms": 1,
    "last-column-id": 1,
    "current-schema-id": 0,
    schemas: [{ type: "struct", "schema-id": 0, fields }],
    properties: { "a[": "[0]" },
    snapshots,
    unknown: { empty: [], nested: [[1], [{ list: [2] }]] },
  });

  test.each([
    ["plain", (bytes) => bytes],
    ["gzipped", gzipSync],
  ])("that is %s is parsed in steps to the same result, while timers fire", async (_, pack) => {
    const bytes = pack(toUtf8(text));
    // By this clock each step takes half a millisecond, whatever the machine.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 0.5));
    let hasFired = false;
    setTimeout(() => (hasFired = true));
    const metadata = await parseMetadataPaced(bytes, "file").finally(() => clock.mockRestore());
    expect(hasFired).toBe(true);
    expect(metadata).toEqual(metadataFromJson(parseJson(text)));
  });

  test("has its JSON parsed in several steps", () => {
    expect([...parseJsonInSteps(toUtf8(text))].length).toBeGreaterThan(3);
  });

  test.each([
    ["is cut", (whole) => whole.slice(0, -300)],
    ["has a comma too many", (whole) => whole.replace('}}],"unknown"', '}},],"unknown"')],
    ["closes a list with a brace", (whole) => whole.replace('"empty":[]', '"empty":[}')],
  ])("that %s fails as it would if parsed at once", (_, damage) => {
    const messageOf = (parse) => {
      try {
        return parse();
      } catch ({ message }) {
        return message;
      }
    };
    const expected = messageOf(() => parseJson(damage(text)));
    expect(expected).toBeTypeOf("string");
    expect(messageOf(() => atOnce(parseJsonInSteps(toUtf8(damage(text)))))).toBe(expected);
  });
});
