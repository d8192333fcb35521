import { expect, test } from "vitest";
import { catalogLabels, orderOf, sortAfter, sortTables } from "./table-order.ts";

const table = (name, bytes, more = {}) => ({
  catalog: "prod",
  catalogLocation: "/a/prod",
  namespace: ["db"],
  name,
  summary: bytes === undefined ? null : { totals: { bytes } },
  problem: null,
  ...more,
});
const TABLES = [table("unread"), table("t10", 0), table("unknown", null), table("t9", 7)];
const names = (sort) => sortTables(TABLES, orderOf(sort)).map(({ name }) => name);

test("an unknown figure is no 0: it comes last either way, and an unread table after it", () => {
  expect(names("size")).toEqual(["t10", "t9", "unknown", "unread"]);
  expect(names("-size")).toEqual(["t9", "t10", "unknown", "unread"]);
  expect(names("nonsense")).toEqual(names("-size"));
  expect(names("name")).toEqual(["t9", "t10", "unknown", "unread"]);
});

test("a header sorts names from A and figures from the largest, and then the other way", () => {
  const clicks = ["size", "name", "rows"].map((column) => sortAfter(orderOf(), column));
  expect(clicks).toEqual(["size", "name", "-rows"]);
  expect(sortAfter(orderOf("name"), "name")).toBe("-name");
});

test("catalogs of one name are told apart by their places", () => {
  const others = [{ catalogLocation: "/b/prod" }, { catalog: "dev" }].map((own) =>
    table("t", 1, own),
  );
  expect(catalogLabels([...TABLES, ...others]).map(([, label]) => label)).toEqual([
    "dev",
    "/a/prod",
    "/b/prod",
  ]);
});
