import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson, printedSize, printJson } from "./json.ts";

const number = fc.oneof(
  fc.constantFrom(
    "0",
    "-0.0",
    "1.0",
    "1.50",
    "1e3",
    "-2E-7",
    "0.1",
    "9007199254740993",
    "999999999999999",
  ),
  fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n }).map(String),
);
const text = fc
  .oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom('"', "\\", '\\"12345678901234567890', "1.0"),
  )
  .map((value) => JSON.stringify(value));
const key = fc.constantFrom('"a"', '"__proto__"', '"isLosslessNumber"', '"1.0"', '"\\\\"');
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    number,
    text,
    fc.constantFrom("true", "false", "null"),
    fc.array(tie("json")).map((items) => `[${items}]`),
    fc
      .uniqueArray(fc.tuple(key, tie("json")), { selector: ([name]) => name })
      .map((members) => `{${members.map((member) => member.join(":"))}}`),
  ),
}));

test("JSON is printed as it was read, and its size is known without printing it", () => {
  fc.assert(
    fc.property(json, json, (first, second) => {
      const document = `{"list":[${first},${second}],"none":[],"other":${second}}`;
      expect(printJson(parseJson(document))).toBe(document);
      expect(printedSize(parseJson(document))).toBe(Buffer.byteLength(document));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a number stays exact behind any run of other values", () => {
  for (let before = 495; before < 505; before++) {
    const document = `[${"1,".repeat(before)}12345678901234567891,"x",1.0]`;
    expect(printJson(parseJson(document))).toBe(document);
  }
});

test.each([
  "{12345678901234567891:1}",
  "[1.]",
  "[01234567890123456789]",
  "[1.0 1.0]",
  '["a]',
  "-",
  "",
])("%s is no JSON", (document) => expect(() => parseJson(document)).toThrow(SyntaxError));

test("a fault's position is that in the text as it was given", () => {
  expect(() => parseJson("[12345678901234567891,?]")).toThrow("position 22");
});
