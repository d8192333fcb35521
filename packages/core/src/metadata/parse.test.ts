import { expect, test } from "vitest";
import { toUtf8 } from "../schema/bytes.ts";
import { parseMetadata } from "./parse.ts";

const schema = { type: "struct", fields: [{ id: 1, name: "a", required: false, type: "int" }] };
const MINIMAL = {
  "format-version": 1,
  location: "/t",
  "last-updated-ms": 1,
  "last-column-id": 1,
  schema,
};
const parse = (text) => parseMetadata(toUtf8(text), "v1.metadata.json");

test("the least that format v1 allows opens, also after a byte order mark", () => {
  expect(parse(`\uFEFF${JSON.stringify(MINIMAL)}`)).toMatchObject({
    uuid: null,
    schema: { "schema-id": 0 },
    specs: [{ id: 0, fields: [] }],
    currentSnapshotId: null,
  });
});

test.each([
  [{ schema: { ...schema, type: "Struct" } }, /type: .*"struct"/],
  [
    { schema: { ...schema, fields: [...schema.fields, ...schema.fields] } },
    /one field id to two fields/,
  ],
  [{ "format-version": "1" }, /no whole number as its format-version/],
  [{ "last-updated-ms": 1.5 }, /last-updated-ms: expected an integer/],
  [{ "current-snapshot-id": 7 }, /current snapshot, 7, is not among/],
  [{ schemas: [schema], "current-schema-id": 3 }, /current schema, 3, is not among/],
  [{ "view-uuid": "x" }, /describes a view/],
])("%j is explained", (members, message) => {
  expect(() => parse(JSON.stringify({ ...MINIMAL, ...members }))).toThrow(message);
});

test("an empty file is cut short", () => expect(() => parse("")).toThrow(/cut short/));
