import { expect, test } from "vitest";
import { layoutMarks } from "./marks.ts";

const versions = (length, isSchema = () => false) =>
  Array.from({ length }, (_, index) => ({
    timestampMs: index * index,
    operations: [isSchema(index) ? "schema" : "append"],
  }));

test("a few versions each have a labelled mark, which a pointer finds again", () => {
  const { marks, bars, isLabelled, indexAt } = layoutMarks(versions(17), 842);
  expect({ bars, isLabelled }).toEqual({ bars: [], isLabelled: true });
  expect(marks.map(({ x }) => indexAt(x + 20))).toEqual([...Array(17).keys()]);
  expect([indexAt(-500), indexAt(5000), layoutMarks(versions(1), 842).indexAt(800)]).toEqual([
    0, 16, 0,
  ]);
});

test("10,000 versions are a bounded strip on which the diamonds stay", () => {
  const { marks, bars } = layoutMarks(
    versions(10_000, (index) => index % 4000 === 7),
    842,
  );
  expect(marks.map(({ index }) => index)).toEqual([7, 4007, 8007]);
  expect(bars.length).toBeLessThan(220);
  expect([bars[0].height, bars.at(-1).height]).toEqual([1, 0.2]);
  expect(
    layoutMarks(
      versions(10_000, () => true),
      842,
    ).marks.length,
  ).toBeLessThan(120);
});
