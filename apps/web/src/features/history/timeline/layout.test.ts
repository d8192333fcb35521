import { expect, test } from "vitest";
import { textWidth } from "../../../lib/text-width.ts";
import { edgesOf, stageWidths, withRoomForMarks } from "./layout.ts";

test("a stage widens only where a label would run into its lane's next glyph", () => {
  const label = "a_rather_long_name string";
  const widthsFor = (...stages) =>
    stageWidths({
      headings: [100, 100, 100, 100, 100, 100],

      fields: [{ events: stages.map((stage) => ({ stage })) }],
      labelOf: () => label,
    });
  expect(widthsFor(0, 3)).toEqual(Array(6).fill(100));
  const [first, ...rest] = widthsFor(0, 1);
  expect(first).toBeGreaterThan(textWidth(label));
  expect(rest).toEqual(Array(5).fill(100));
});

test("thousands of snapshots take only the room that is spare", () => {
  expect(withRoomForMarks([120, 120, 120, 100], [5000, 3, 5000, 0], 249)).toEqual([
    220, 169, 220, 100,
  ]);
  expect(withRoomForMarks([100, 100], [5000, 1], 0)).toEqual([113, 100]);
});

test("stages share spare room, and when they overflow the last screen begins at an edge", () => {
  expect(edgesOf([100, 200], 500)).toEqual([0, 200, 500]);
  expect(edgesOf([100, 200, 100], 350)).toEqual([0, 100, 300, 450]);
  expect(edgesOf([100, 500], 350)).toEqual([0, 100, 600]);
});
