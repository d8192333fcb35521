import fc from "fast-check";
import { expect, test } from "vitest";
import { datedFrame, datesOf } from "./dates.ts";
import { binned, runsOf } from "./dots.ts";
import { seriesOf } from "./series.ts";
import { timeScale } from "./time-scale.ts";

const [SECOND, DAY] = [1000, 86_400_000];
const run = (from, count, step) => Array.from({ length: count }, (_, at) => from + at * step);
const scaleOf = (moments, width = 800) =>
  timeScale({ from: moments[0], to: moments.at(-1) }, moments, width);

test("bunches that lie months apart each get room, and steady commits keep one scale", () => {
  const bunched = [...run(0, 5, SECOND), ...run(90 * DAY, 5, SECOND), 200 * DAY];
  const scale = scaleOf(bunched);
  const xs = bunched.map(scale.x);
  expect(scale.stretches).toHaveLength(3);
  expect(Math.min(...xs.slice(1).map((x, at) => x - xs[at]))).toBeGreaterThan(20);
  expect(scale.rangeOf(xs[5] - 5, xs[9] + 5)).toEqual({ from: bunched[5], to: bunched[9] });
  expect(scaleOf([...run(0, 50, DAY), 50 * DAY + SECOND]).stretches).toHaveLength(1);
  expect(scaleOf([5]).x(5)).toBe(400);
});

test("any times keep their order on the axis, and a brush around one keeps it", () => {
  const pauses = fc.array(fc.oneof(fc.nat(3), fc.nat(60_000), fc.nat(2 ** 30)), { minLength: 1 });
  fc.assert(
    fc.property(pauses, fc.integer({ min: 140, max: 2000 }), (given, width) => {
      let ms = 1_700_000_000_000;
      const moments = given.map((pause) => (ms += pause));
      const scale = scaleOf(moments, width);
      const xs = moments.map(scale.x);
      expect([0, ...xs, width]).toEqual([0, ...xs, width].toSorted((a, b) => a - b));
      for (const [at, x] of xs.entries()) {
        const { from, to } = scale.rangeOf(x - 4, x + 4);
        expect([from <= moments[at], moments[at] <= to]).toEqual([true, true]);
      }
    }),
    { seed: 16, numRuns: 100 },
  );
});

test("an undated stage has no width, and only changes within the range are marked", () => {
  const stages = [10, null, 50, 500].map((latestMs) => ({ latestMs }));
  expect(datedFrame(stages, timeScale({ from: 20, to: 80 }, [], 128))).toEqual({
    edges: [0, 64, 64, 128, 128],
    stages: [0, 2],
    begun: new Set([2]),
  });
});

test("the axis starts at the oldest retained snapshot, and says when a range is no range", () => {
  const history = { stages: [{ latestMs: 10 }, { latestMs: 90 }] };
  const snapshots = [{ timestampMs: 50, parentId: "1", sequenceNumber: 2 }];
  const shown = (asked) => datesOf(history, snapshots, asked);
  expect(shown({})).toMatchObject({ range: { from: 50, to: 90 }, isZoomed: false, isValid: true });
  expect(shown({ from: "0", to: "60" })).toMatchObject({ range: { from: 10, to: 60 } });
  for (const asked of [{ from: "yesterday" }, { from: "70", to: "60" }])
    expect(shown(asked)).toMatchObject({ range: { from: 50, to: 90 }, isValid: false });
});

test("of 10,000 commits, the bins keep a lone spike, and the line stops at a gap", () => {
  const dots = run(0, 10_000, 0.08).map((x) => ({ x, span: [100, 100] }));
  dots[4321].span = [3, 3];
  dots[7000].span = undefined;
  const bins = binned(dots);
  const [left, right, ...others] = runsOf(bins);
  expect(bins.length).toBeLessThan(300);
  expect(left).toContainEqual([dots[4321].x, 3]);
  expect([left.at(-1)[0] < 560, right[0][0] > 560, others]).toEqual([true, true, []]);
});

test("beyond four writers, the rarest share one grey series", () => {
  const writers = ["rare", "a", "a", null, null, "b", "b", "c", "c", "rarer"];
  const { series, seriesAt } = seriesOf(writers.map((writer) => ({ writer })));
  expect(series.map(({ writer }) => writer)).toEqual(["a", null, "b", "c", undefined]);
  expect(["rare", "rarer", null].map((writer) => series[seriesAt(writer)].tone)).toEqual([
    "writer-other",
    "writer-other",
    "writer-2",
  ]);
});
