import { expect, test } from "vitest";
import { stagesOf } from "./stages.ts";

function stages({ schemaIds, snapshots = [], versions }) {
  const timed = (pairs) => pairs.map(([timestampMs, schemaId]) => ({ timestampMs, schemaId }));
  const metadata = {
    schemas: schemaIds.map((id) => ({ "schema-id": id })),
    snapshots: timed(snapshots),
  };
  return stagesOf(metadata, timed(versions)).stages.map(
    ({ schemaId, earliestMs, latestMs }) => `${schemaId}: ${earliestMs ?? "?"}-${latestMs ?? "?"}`,
  );
}

test("before the log, snapshots bound each change, also a return to an old schema", () => {
  const snapshots = [
    [10, 0],
    [20, 0],
    [30, 1],
    [35, null],
    [40, 0],
  ];
  expect(
    stages({
      schemaIds: [0, 1, 2],
      snapshots,
      versions: [
        [50, 0],
        [60, 2],
      ],
    }),
  ).toEqual(["0: ?-10", "1: 20-30", "0: 30-40", "2: 60-60"]);
});

test("a current schema below the highest id has come back, and stays last", () => {
  expect(stages({ schemaIds: [0, 1, 2], versions: [[50, 1]] })).toEqual([
    "0: ?-?",
    "1: ?-?",
    "2: ?-?",
    "1: ?-50",
  ]);
});

test("a writer's slow clock does not make a schema come back within the log", () => {
  const versions = [
    [10, 0],
    [20, 0],
    [30, 1],
  ];
  expect(stages({ schemaIds: [0, 1], snapshots: [[15, 1]], versions })).toEqual([
    "0: ?-10",
    "1: 30-30",
  ]);
});
