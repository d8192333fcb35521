import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { complete } from "./completion.ts";

const leaf = (id, name) => ({ id, name, required: false, type: "int" });
const schema = {
  type: "struct",
  fields: [
    leaf(1, "order"),
    { ...leaf(2, "my device"), type: { type: "struct", fields: [leaf(3, "os")] } },
  ],
};

function offered(doc) {
  const context = { state: EditorState.create({ doc }), pos: doc.length, explicit: false };
  const result = complete(context, { table: "t-1", schemas: [schema] });
  return result?.options.map(({ label, apply = label }) => doc.slice(0, result.from) + apply);
}

test("completion offers paths quoted where they need it, types, keywords and the table", () => {
  expect(offered("SELECT o")).toEqual(["SELECT `order`", "SELECT `my device`.os"]);
  expect(offered("SELECT `order`, `my d")).toEqual([
    "SELECT `order`, `my device`",
    "SELECT `order`, `my device`.os",
  ]);
  expect(offered("SELECT `my device`.")).toEqual(["SELECT `my device`.os"]);
  expect(offered("x big")).toEqual(["x bigint"]);
  expect(offered("t ren")).toEqual(["t RENAME COLUMN"]);
  expect(offered("ALTER TABLE t")).toEqual(["ALTER TABLE `t-1`"]);
  expect(offered("COMMENT 'o")).toBeUndefined();
  expect(offered("-- o")).toBeUndefined();
});
