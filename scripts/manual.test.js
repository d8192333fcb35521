// Every link in the manual leads to a file, and to a heading in it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./process.js";

const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

const proseOf = (page) => readFileSync(join(ROOT, page), "utf8").replace(/```.*?```/gs, "");
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, to]) => to);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("no link is broken", () => {
  const broken = ["", "docs", "fixtures"].flatMap(pagesIn).flatMap((page) =>
    linksOf(page).flatMap((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      const leads =
        existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  assert.deepEqual(broken, []);
});

test("both READMEs lead to every page, in the same order", () => {
  const [english, chinese] = ["README.md", "README.zh-CN.md"].map((page) =>
    linksOf(page).filter((link) => /^docs\/.*\.md/.test(link)),
  );
  assert.deepEqual(chinese, english);
  const named = english.map((link) => join(link.split("#")[0]));
  assert.deepEqual(
    pagesIn("docs").filter((page) => !named.includes(page)),
    [],
  );
});
