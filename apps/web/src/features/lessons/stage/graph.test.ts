import { expect, test } from "vitest";
import { graphOf } from "./graph.ts";

const placesOf = (...lines) =>
  graphOf(lines.map((ids) => ({ line: [...ids].map((id) => ({ id })) })))
    .map(({ snapshot, column, lane }) => `${snapshot.id}@${column},${lane}`)
    .join(" ");

test("a branch takes a lane only for the snapshots that no earlier one has", () => {
  expect(placesOf("21", "21")).toBe("1@0,0 2@1,0");
  expect(placesOf("31", "1", "421")).toBe("1@0,0 3@1,0 2@1,1 4@2,1");
});
