import { expect, test } from "vitest";
import { suggestionsAt } from "./suggestions.ts";

const field = (id, name, type) => ({ id, name, type, required: false });
const schema = {
  type: "struct",
  "schema-id": 0,
  fields: [
    field(1, "city id", "long"),
    field(2, "ship", { type: "struct", fields: [field(3, "city", "string")] }),
    field(4, "tags", { type: "list", "element-id": 5, element: "string" }),
  ],
};

test.each([
  ["a = 1 AND CI|", "CI", [1, 3]],
  ["(ship.|ci = 1", "ship.ci", [3]],
  ["`city i| = 1", "`city i", [1]],
  ["ta|", "ta", [4]],
  ["tags|", undefined, undefined],
  ["a = 'ci|'", undefined, undefined],
  ["a = |", undefined, undefined],
])("%s", (marked, replaced, ids) => {
  const text = marked.replace("|", "");
  const found = suggestionsAt(text, marked.indexOf("|"), schema);
  expect(found && text.slice(found.start, found.end)).toBe(replaced);
  expect(found?.columns.map(({ field }) => field.id)).toEqual(ids);
});
