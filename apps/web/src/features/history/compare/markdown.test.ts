import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { markdownOf } from "./markdown.ts";

const text = { t: (key: string, params = {}) => [key, ...Object.values(params)].join(" ") };
const PIECES = ["a", "列", " ", "`", "|", "\\", "\n", "*", "<b>", "&amp;", "@me", "#1", "[a](b)"];
const names = fc.array(fc.constantFrom(...PIECES)).map((pieces) => `x${pieces.join("")}`);
const shown = (name: string) => name.replaceAll("\n", "␤");
const codeIn = ({ tokens }) =>
  tokens
    .filter(({ raw }) => raw !== " ")
    .map(({ type, text }) => [type, text.replaceAll("\u200b", "")]);

test("a Markdown parser reads any name back as code, in its own cell", () => {
  fc.assert(
    fc.property(names, names, (name, reversed) => {
      const detail = [...reversed].reverse().join("");
      const row = { fieldId: 7, kind: "dropped", from: { name, detail }, madeIn: "–" };
      const comparison = { from: 0, to: 1, headings: [..."abcde"], rows: [row], summary: "one" };
      const blocks = marked
        .lexer(markdownOf(text, name, comparison))
        .filter(({ type }) => type !== "space");
      expect(blocks.map(({ type }) => type)).toEqual(["heading", "paragraph", "table"]);
      expect(codeIn(blocks[0])[1]).toEqual(["codespan", shown(name)]);
      expect(blocks[2].rows.map((cells) => cells.map(codeIn))).toEqual([
        [
          [["codespan", "#7"]],
          [["text", "common.differences.dropped"]],
          [
            ["codespan", shown(name)],
            ["codespan", shown(detail)],
          ],
          [["text", "history.compare.absent"]],
          [["text", "–"]],
        ],
      ]);
    }),
    { numRuns: 500 },
  );
});
