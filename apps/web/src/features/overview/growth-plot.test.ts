import { expect, test } from "vitest";
import { formattersFor } from "../../i18n/format.ts";
import { growthLayout } from "./growth-plot.tsx";

const layoutOf = (...pairs) => {
  const points = pairs.map(([timestampMs, records]) => ({ timestampMs, records }));
  return growthLayout(points, "records", 600, { format: formattersFor("en") });
};

test.each([
  [8.4e9, 9.6e9, "8.5B 9B 9.5B"],
  [9.6e9, 9.6e9 + 5, "0 5B 10B"],
  [0, 0, "0 1"],
])("the axis from %d to %d has labels that differ", (from, to, some) => {
  const labels = layoutOf([0, from], [1, to]).ticks.map(({ label }) => label);
  expect(labels.join(" ")).toContain(some);
});

test("commits stay in their order whatever their clocks say", () => {
  const [a, b, c, d] = layoutOf([0, 1], [50, 2], [10, null], [100, 4]).places;
  expect([a < b, b === c, c < d]).toEqual([true, true, true]);
  expect(new Set(layoutOf([5, 1], [5, 2], [5, 3]).places).size).toBe(3);
});
