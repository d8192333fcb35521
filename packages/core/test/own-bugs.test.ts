/** A bug in a reader must not be reported as the user's damaged file. */
import { afterEach, expect, test, vi } from "vitest";
import { AvroCursor } from "../src/formats/avro/cursor.ts";
import { readRows } from "../src/index.ts";
import { parseMetadataPaced } from "../src/metadata/parse.ts";
import { decoding, inLibrary } from "../src/problems/problem.ts";
import { ByteBudget } from "../src/scan/byte-budget.ts";
import { codeOf, onlyTableIn, tableFrom } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

const bug = new TypeError("Cannot read properties of undefined");
const damage = new Error("it ends early");
const throwing = (error) => () => {
  throw error;
};

test.each([
  ["an Avro file", AvroCursor, "itemCount"],
  ["a data file's rows", ByteBudget, "take"],
])("a TypeError in reading %s comes out as it is", async (_, { prototype }, method) => {
  const { storage } = await tableFrom("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
  const table = await (await onlyTableIn(storage)).open();
  const step = vi.spyOn(prototype, method).mockImplementation(throwing(bug));
  await expect(readRows(table, { limit: 1, reportUnreadable: true })).rejects.toBe(bug);
  step.mockImplementation(throwing(damage));
  expect(await codeOf(() => readRows(table, { limit: 1 }))).toBe("file_corrupt");
});

test("a TypeError in parsing metadata comes out as it is", async () => {
  const parse = (error) =>
    parseMetadataPaced(Object.defineProperty({}, "format-version", { get: throwing(error) }), "f");
  await expect(parse(bug)).rejects.toBe(bug);
  expect(await codeOf(() => parse(damage))).toBe("metadata_invalid");
});

test("a library's TypeError is damage, since it may not check its bytes", async () => {
  expect(await codeOf(() => decoding("file", () => inLibrary(throwing(bug))))).toBe("file_corrupt");
});
