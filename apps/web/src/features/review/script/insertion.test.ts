import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { insertionAfter } from "./insertion.ts";

test.each([
  ["A;\nB;", "A;\nX;\nB;"],
  ["A -- why; not\n;\nB", "A -- why; not\n;\nX;\nB"],
  ["A; -- why\nB;", "A; -- why\nX;\nB;"],
  ["A ';'; B;", "A ';';\nX;\n B;"],
  ["A; /* a\nb */ B;", "A;\nX;\n /* a\nb */ B;"],
  ["A -- why", "A; -- why\nX;"],
  ["A", "A;\nX;"],
])("SQL goes after the first statement of %j", (doc, expected) => {
  for (const added of ["X", "X;\n"]) {
    const changes = insertionAfter(doc, 0, added, "spark");
    expect(EditorState.create({ doc }).update({ changes }).newDoc.toString()).toBe(expected);
  }
});
