import { MAIN, type SnapshotRef, type TableMetadata } from "../../metadata/model.ts";
import { findSnapshot, mainAncestry } from "../../metadata/snapshots.ts";
import { problem } from "../../problems/problem.ts";
import type { Replay } from "./replay.ts";

const RETENTION = ["maxRefAgeMs", "maxSnapshotAgeMs", "minSnapshotsToKeep"] as const;

/** The retention that `ref` has and `old` has not, as a change gives it. */
const newRetention = (ref: SnapshotRef, old?: SnapshotRef) =>
  Object.fromEntries(
    RETENTION.flatMap((key) =>
      ref[key] && ref[key] !== old?.[key] ? [[key, Number(ref[key])]] : [],
    ),
  );

/** REPLACE changes no ref's type, and takes no retention away. */
const canBecome = (old: SnapshotRef, ref: SnapshotRef) =>
  old.type === ref.type && RETENTION.every((key) => ref[key] || !old[key]);

/** Where a ref can point in the original. A branch with rehearsed rows stops where those begin. */
function snapshotFor(
  original: TableMetadata,
  copy: TableMetadata,
  { type, snapshotId }: SnapshotRef,
) {
  if (findSnapshot(original, snapshotId)) return snapshotId;
  const line = type === "branch" ? mainAncestry({ ...copy, currentSnapshotId: snapshotId }) : [];
  return line.find(({ id }) => findSnapshot(original, id))?.id;
}

function repeatMain(replay: Replay, old: SnapshotRef, ref: SnapshotRef): void {
  const { snapshotId } = ref;
  const main = { op: "replace-ref", name: MAIN, type: "branch" } as const;
  if (snapshotId !== old.snapshotId) {
    const isBack = mainAncestry(replay.metadata).some(({ id }) => id === snapshotId);
    replay.make(isBack ? { op: "rollback", snapshotId } : { ...main, snapshotId });
  }
  // With no snapshot named, this leaves alone what was appended to the original since the copy.
  const retention = newRetention(ref, old);
  if (Object.keys(retention).length) replay.make({ ...main, ...retention });
  if (!canBecome(old, ref)) replay.cannotRepeat(`branch ${MAIN}`);
}

function repeatRef(replay: Replay, name: string, ref: SnapshotRef): void {
  const { type, snapshotId } = ref;
  const old = replay.metadata.refs.get(name);
  if (old && name === MAIN) {
    repeatMain(replay, old, ref);
  } else if (old && canBecome(old, ref)) {
    const retention = newRetention(ref, old);
    if (old.snapshotId !== snapshotId || Object.keys(retention).length)
      replay.make({ op: "replace-ref", name, type, snapshotId, ...retention });
  } else {
    if (old) replay.make({ op: "drop-ref", name, type: old.type });
    replay.make({ op: "create-ref", name, type, snapshotId, ...newRetention(ref) });
  }
}

export function repeatRefs(replay: Replay, copy: TableMetadata): void {
  const original = replay.metadata;
  for (const [name, { type }] of original.refs)
    if (!copy.refs.has(name)) replay.make({ op: "drop-ref", name, type });
  let lacksRows = false;
  for (const [name, ref] of copy.refs) {
    if (ref.snapshotId === original.refs.get(name)?.snapshotId) {
      repeatRef(replay, name, ref);
      continue;
    }
    const snapshotId = snapshotFor(original, copy, ref);
    const records = findSnapshot(copy, ref.snapshotId)?.summary["total-records"];
    lacksRows ||= ref.type === "branch" && snapshotId !== ref.snapshotId && records !== "0";
    const retention = newRetention(ref);
    // An insert makes main by itself.
    const isImplied = name === MAIN && !original.refs.has(MAIN) && !Object.keys(retention).length;
    const startsEmpty =
      ref.type === "branch" && !original.refs.has(name) && !original.snapshots.length;
    if (snapshotId) repeatRef(replay, name, { ...ref, snapshotId });
    else if (isImplied) continue;
    else if (startsEmpty) replay.make({ op: "create-ref", name, type: "branch", ...retention });
    else replay.warnings.push(problem("export_lacks_ref", { name }));
  }
  if (lacksRows) replay.warnings.unshift(problem("export_lacks_rows", {}));
}
