import { expect, test } from "vitest";
import { highlight } from "./highlight.ts";

test("words in quotes and comments are not keywords, and no text is lost", () => {
  const lines = ["alter table `drop` /* add", "to */ DEFAULT 'set'"];
  const tokens = highlight(lines.join("\n"), "sql");
  expect(tokens.map((line) => line.map(({ text }) => text).join(""))).toEqual(lines);
  const keywords = tokens.flat().filter(({ kind }) => kind === "keyword");
  expect(keywords.map(({ text }) => text)).toEqual(["alter", "table", "DEFAULT"]);
});
