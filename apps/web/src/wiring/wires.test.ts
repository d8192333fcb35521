import { expect, test } from "vitest";
import { sliceWires, wireById, withoutMatches } from "./wires.ts";

const stored = ["same", "old", "gone", "narrow"].map((name, index) => ({
  id: index + 1,
  path: [name],
  type: "int",
}));
const fields = [
  { id: 4, name: "narrow", type: "long" },
  { id: 1, name: "same", type: "int" },
  { id: 2, name: "new", type: "int" },
  { id: 5, name: "gone", type: "int" },
  { id: 6, name: "filled", type: "int", "initial-default": 1 },
  { id: 7, name: "day", type: "int" },
];
const wires = wireById(stored, { type: "struct", fields }, (id) => (id === 7 ? "partition" : null));
const fills = ({ sources, targets }) =>
  targets.map(({ from, filler }) => filler ?? sources[from].path[0]);

test("columns are wired by id, whatever their names and order", () => {
  expect(fills(wires)).toEqual(["narrow", "same", "old", "absent", "default", "partition"]);
});

test("folding leaves out only the pairs that agree, and keeps the other wires", () => {
  const folded = withoutMatches(wires);
  expect(fills(folded)).toEqual(["narrow", "old", "absent", "default", "partition"]);
  expect(folded).toMatchObject({ matches: 1, sources: { length: 3 } });
});

test("a slice's rows keep their wires, wherever those start", () => {
  const first = sliceWires(wires, 0, 2);
  expect(fills(first)).toEqual(["narrow", "same"]);
  expect(first.sources.map(({ id }) => id)).toEqual([1, 2, 4]);
  expect(fills(sliceWires(wires, 1, 3))).toEqual(fills(wires).slice(1, 3));
});

test("folding keeps the parents of a field that differs, on either side", () => {
  const columns = (paths) => paths.map((path) => ({ id: null, path: path.split("."), type: "t" }));
  const sources = columns(["a", "a.old", "b", "b.gone", "c", "c.same"]);
  const targets = columns(["a", "a.new", "b", "c", "c.same"]).map((target, index) => ({
    ...target,
    from: [0, 1, 2, 4, 5][index],
  }));
  const folded = withoutMatches({ sources, targets });
  expect(folded.targets.map(({ path }) => path.join("."))).toEqual(["a", "a.new", "b"]);
  expect(folded).toMatchObject({ matches: 2, sources: sources.slice(0, 4) });
});
