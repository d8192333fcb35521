import type { Ref, SnapshotInfo, Stage, TableEvent } from "@bergscope/core/shapes";

/** One thing on the axis. `order` is its place among all marks. */
export type Mark = { order: number; stage: number; timestampMs: number | null } & (
  | { snapshot: SnapshotInfo; refs: Ref[]; event?: undefined }
  | { event: TableEvent; snapshot?: undefined; refs?: undefined }
);

/** The `order` of the first and the last mark on show. */
export type Zoom = readonly [number, number];

/** The room for a mark with its labels, and for a bare glyph or a bin. */
export const MARK_WIDTH = 56;
const BIN_WIDTH = 38;

/** Finds the stage that was current at a time; of one schema's stages, if that is known. */
function stageFinder(stages: readonly Stage[]) {
  const dated = stages.flatMap(({ schemaId, latestMs }, index) =>
    latestMs === null ? [] : { index, schemaId, start: latestMs },
  );
  const spans = dated.map((span, at) => ({ ...span, end: dated[at + 1]?.start ?? Infinity }));
  const bySchema = new Map<number | null, typeof spans>();
  for (const span of spans)
    bySchema.set(span.schemaId, [...(bySchema.get(span.schemaId) ?? []), span]);
  return (time: number | null, schemaId: number | null): number => {
    if (time === null) return 0;
    const own = bySchema.get(schemaId);
    const span = own ? own.find(({ end }) => time <= end) : spans.find(({ end }) => time < end);
    return (span ?? own?.at(-1))?.index ?? 0;
  };
}

/** Snapshots and other events in the order of the axis, each in its stage. */
export function marksOf(
  stages: readonly Stage[],
  snapshots: readonly SnapshotInfo[],
  events: readonly TableEvent[],
  refs: readonly Ref[],
): Mark[] {
  const stageAt = stageFinder(stages);
  // A lone main branch on the last snapshot goes without saying.
  const isPlain = refs.length === 1 && refs[0]?.snapshotId === snapshots.at(-1)?.id;
  const marks = [
    ...snapshots.map((snapshot) => ({
      snapshot,
      refs: isPlain ? [] : refs.filter(({ snapshotId }) => snapshotId === snapshot.id),
      timestampMs: snapshot.timestampMs,
      stage: stageAt(snapshot.timestampMs, snapshot.schemaId),
    })),
    ...events.map((event) => {
      const { timestampMs } = event;
      return { event, timestampMs, stage: stageAt(timestampMs, null) };
    }),
  ];
  return marks
    .sort((a, b) => a.stage - b.stage || (a.timestampMs ?? 0) - (b.timestampMs ?? 0))
    .map((mark, order) => ({ ...mark, order }));
}

export function marksByStage(marks: readonly Mark[], stageCount: number): Mark[][] {
  const byStage = Array.from({ length: stageCount }, (): Mark[] => []);
  for (const mark of marks) byStage[mark.stage]?.push(mark);
  return byStage;
}

const standsOut = ({ event, refs }: Mark) => Boolean(event || refs.length);

/** A stage's marks in as many groups as fit. Refs and events stay alone while there is room. */
export function binsOf(marks: readonly Mark[], width: number): Mark[][] {
  if (marks.length * MARK_WIDTH <= width) return marks.map((mark) => [mark]);
  const notable = marks.filter(standsOut).length;
  // Each lone mark may also cut a bin in two.
  const spare = Math.floor((width - notable * MARK_WIDTH) / BIN_WIDTH) - notable;
  const slots = spare > 0 ? spare : Math.max(1, Math.floor(width / BIN_WIDTH));
  const size = Math.max(2, Math.ceil(marks.length / slots));
  const isAlone = (mark: Mark) => spare > 0 && standsOut(mark);
  const bins: Mark[][] = [];
  for (const mark of marks) {
    const open = bins.at(-1);
    if (open?.[0] && open.length < size && !isAlone(open[0]) && !isAlone(mark)) open.push(mark);
    else bins.push([mark]);
  }
  return bins;
}

/** A lone mark among bins has no room for labels, unless it stands out. */
export const isLabelled = (mark: Mark, bins: readonly Mark[][]): boolean =>
  standsOut(mark) || bins.every((bin) => bin.length === 1);

/** The branches whose head is this snapshot, or a descendant of it. */
export function branchesHolding(
  id: string,
  snapshots: readonly SnapshotInfo[],
  refs: readonly Ref[],
) {
  const line = new Set([id]);
  // They are oldest first, so a parent comes before its children.
  for (const each of snapshots) if (each.parentId && line.has(each.parentId)) line.add(each.id);
  return refs.flatMap(({ name, type, snapshotId }) =>
    type === "branch" && line.has(snapshotId) ? name : [],
  );
}
