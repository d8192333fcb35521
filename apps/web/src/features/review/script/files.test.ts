import { expect, test } from "vitest";
import { openFiles } from "./files.ts";

const open = (files) =>
  openFiles(
    Object.entries(files).map(([path, content]) => ({ path, file: new File([content], path) })),
    "spark",
  );

test("files are joined in the order in which they run, each named and closed", async () => {
  expect(
    await open({
      "db/V10__c.sql": "USE c -- last",
      "db/V2__b.sql": "\uFEFFUSE a;\r\nUSE b;\r\n",
      "db/U2__b.sql": "USE u",
      "db/notes.txt": "Read me",
    }),
  ).toEqual({
    sql: "-- db/V2__b.sql\nUSE a;\nUSE b;\n\n-- db/V10__c.sql\nUSE c; -- last\n",
    count: 2,
    undoScripts: ["db/U2__b.sql"],
    notSql: ["db/notes.txt"],
  });
});

test("a file that is given alone keeps its lines, even an undo script", async () => {
  expect(await open({ "U2__b.sql": "\nUSE u" })).toMatchObject({ sql: "\nUSE u", undoScripts: [] });
  expect(await open({ "a.png": "x" })).toMatchObject({ sql: undefined, notSql: ["a.png"] });
});

test.each([
  ["page_not_utf8", Uint8Array.of(0x2d, 0x2d, 0xba, 0xbc)],
  ["page_not_utf8", Uint8Array.of(0x55, 0, 0x53, 0)],
  ["page_script_too_large", " ".repeat(2_000_000)],
])("one file that cannot be taken opens none: %s", async (code, content) => {
  await expect(open({ "a.sql": "USE a", "b.sql": content })).rejects.toMatchObject({
    problem: { code },
  });
});
