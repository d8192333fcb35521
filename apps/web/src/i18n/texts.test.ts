import { MESSAGES } from "@bergscope/core/pure";
import { expect, test } from "vitest";
import { en } from "./en/index.ts";
import { flattened } from "./template.ts";
import { zhCN } from "./zh-CN/index.ts";
import { problems } from "./zh-CN/problems.ts";

const english = flattened({ ...en, problems: MESSAGES });
const chinese = flattened({ ...zhCN, problems });

const placeholders = (entries) =>
  Object.fromEntries(
    entries
      .filter(([key]) => !key.endsWith("_one"))
      .map(([key, text]) => [key, [...new Set(text.match(/\{\{.*?\}\}/g))].sort()]),
  );

test("each Chinese text has the placeholders of its English one", () => {
  expect(placeholders(chinese)).toEqual(placeholders(english));
});

test("no text leaves its markup open", () => {
  const isOpen = (text) => ["`", "**"].some((mark) => text.split(mark).length % 2 === 0);
  expect([...english, ...chinese].filter(([, text]) => isOpen(text))).toEqual([]);
});
