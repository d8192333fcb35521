import { expect, test } from "vitest";
import { codeOf } from "../../test/support.ts";
import { pathResolver } from "./paths.ts";

const moved = pathResolver([{ folder: "/copy/t", location: "s3a://lake/t/" }], ["/extra"]);
const inPlace = pathResolver([{ folder: "/w/t", location: "file:/w/t" }], []);

test.each([
  ["s3://lake/t/data/a=%2F/x.parquet", "/copy/t/data/a=%2F/x.parquet"],
  ["file:///copy/t/metadata/m.avro", "/copy/t/metadata/m.avro"],
  ["gs://first/home/data/x.parquet", "/copy/t/data/x.parquet"],
  ["/extra/x.parquet", "/extra/x.parquet"],
])("a copied table finds %s", (recorded, path) => expect(moved(recorded)).toBe(path));

test("Windows paths have one spelling", () => {
  const resolve = pathResolver([{ folder: "C:/w/t", location: "C:\\w\\t" }], []);
  expect(resolve("file:///C:/w/t/data/x.parquet")).toBe("C:/w/t/data/x.parquet");
});

test.each([
  [moved, "s3://lake/t/../secret"],
  [moved, "s3://lake/t/data/..\\..\\secret"],
  [moved, "/etc/passwd"],
  [inPlace, "/w/t2/x.parquet"],
  [inPlace, "/other/data/x.parquet"],
])("no path leads outside (%#)", async (resolve, recorded) => {
  expect(await codeOf(() => resolve(recorded))).toBe("path_outside");
});
