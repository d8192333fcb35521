import { expect, test } from "vitest";
import { exactJson } from "./exact-json.ts";

test("negative zero survives, and an undefined member is left out", () => {
  const data = { rows: [{ 1: -0, 2: 0, 'a"b': null, 4: "x\n" }] };
  expect(JSON.parse(exactJson({ ...data, doc: undefined }))).toStrictEqual(data);
});
