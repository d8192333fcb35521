import type { TableMetadata } from "../../metadata/model.ts";
import { mainAncestry, totalsOf } from "../../metadata/snapshots.ts";
import type { Overview } from "../../shapes/overview.ts";

type Point = Overview["growth"][number];

const WHOLE = 400;
const STRETCHES = 100;
const MEASURES = ["records", "bytes", "dataFiles"] as const;

/** The first and last, and for each measure the lowest, the highest and one that lacks it. */
function extremesOf(points: Point[]): Point[] {
  const kept = new Set([points[0], points.at(-1)]);
  for (const measure of MEASURES) {
    const known = points.filter((point) => point[measure] !== null);
    known.sort((a, b) => (a[measure] ?? 0) - (b[measure] ?? 0));
    kept.add(known[0]).add(known.at(-1));
    kept.add(points.find((point) => point[measure] === null));
  }
  return points.filter((point) => kept.has(point));
}

/** The totals after each of main's retained commits, oldest first, thinned if they are many. */
export function growthOf(metadata: TableMetadata): Point[] {
  const points = mainAncestry(metadata)
    .reverse()
    .map((snapshot) => {
      const { id, sequenceNumber, timestampMs } = snapshot;
      return { snapshotId: id, sequenceNumber, timestampMs, ...totalsOf(snapshot) };
    });
  if (points.length <= WHOLE) return points;
  const times = points.map(({ timestampMs }) => timestampMs);
  const start = times.reduce((a, b) => Math.min(a, b));
  const length = (times.reduce((a, b) => Math.max(a, b)) - start + 1) / STRETCHES;
  const stretches: Point[][] = [];
  let current = -1;
  for (const point of points) {
    // A commit whose clock went back stays in the stretch of its parent.
    const stretch = Math.floor((point.timestampMs - start) / length);
    if (stretch > current) stretches.push([]);
    current = Math.max(current, stretch);
    stretches.at(-1)?.push(point);
  }
  return stretches.flatMap(extremesOf);
}
