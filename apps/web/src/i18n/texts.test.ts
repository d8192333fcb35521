import { MESSAGES } from "@bergscope/core/pure";
import { expect, test } from "vitest";
import { en } from "./en/index.ts";
import { zhCN } from "./zh-CN/index.ts";
import { problems } from "./zh-CN/problems.ts";

const flatten = (texts, prefix = "") =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const english = flatten({ ...en, problems: MESSAGES });
const chinese = flatten({ ...zhCN, problems });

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
