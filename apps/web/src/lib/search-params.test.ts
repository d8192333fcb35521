import { expect, test } from "vitest";
import { parseSearch, stringifySearch } from "./search-params.ts";

test("values come back as the strings they were", () => {
  const search = { snapshot: "9223372036854775807", ref: "true", file: "/a b/c+d%20&#数据" };
  expect(parseSearch(stringifySearch({ ...search, schema: undefined }))).toEqual(search);
});
