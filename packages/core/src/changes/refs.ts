import { MAIN, type SnapshotRef, type TableMetadata } from "../metadata/model.ts";
import { refRequirement } from "../metadata/requirements.ts";
import { branchHeads, mainAncestry, snapshotById } from "../metadata/snapshots.ts";
import { fail, problem } from "../problems/problem.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { DefinitionOf } from "./definition.ts";
import { rollbackChecks } from "./going-back.ts";
import { checkedName } from "./new-fields.ts";
import { breaking, type ChangeResult, type Remark, safe, unchanged } from "./result.ts";

type RefChange = ChangeOf<"create-ref"> | ChangeOf<"replace-ref">;

export function refNamed(
  { refs }: TableMetadata,
  name: string,
  type?: SnapshotRef["type"],
): SnapshotRef {
  const ref = refs.get(name) ?? fail("ref_missing", { name });
  if (type && ref.type !== type)
    fail(ref.type === "tag" ? "ref_is_tag" : "ref_is_branch", { name });
  return ref;
}

/** The retention that a change gives, as a ref holds it. */
function retentionOf({ type, maxRefAgeMs, maxSnapshotAgeMs, minSnapshotsToKeep }: RefChange) {
  if (
    [maxRefAgeMs, maxSnapshotAgeMs, minSnapshotsToKeep].some((given) => (given ?? 1) <= 0) ||
    (minSnapshotsToKeep ?? 0) >= 2 ** 31
  )
    fail("retention_invalid", {});
  if (type === "tag" && (maxSnapshotAgeMs || minSnapshotsToKeep)) fail("retention_of_tag", {});
  return {
    ...(maxRefAgeMs && { maxRefAgeMs: `${maxRefAgeMs}` }),
    ...(maxSnapshotAgeMs && { maxSnapshotAgeMs: `${maxSnapshotAgeMs}` }),
    ...(minSnapshotsToKeep && { minSnapshotsToKeep }),
  };
}

const ancestryOf = (metadata: TableMetadata, currentSnapshotId: string) =>
  mainAncestry({ ...metadata, currentSnapshotId }).map(({ id }) => id);

function remarkOnMove(
  metadata: TableMetadata,
  name: string,
  { snapshotId, type }: SnapshotRef,
): Remark {
  const from = metadata.refs.get(name)?.snapshotId;
  const params = { name, snapshotId };
  if (from === undefined) return safe(problem("ref_created", params));
  if (from === snapshotId) return safe(problem("ref_retention_set", params));
  const isForward = type === "branch" && ancestryOf(metadata, snapshotId).includes(from);
  return isForward ? safe(problem("ref_advanced", params)) : breaking(problem("ref_moved", params));
}

function setRef(metadata: TableMetadata, name: string, ref: SnapshotRef): ChangeResult {
  const target = snapshotById(metadata, ref.snapshotId);
  if (name === MAIN && ref.type === "tag") fail("main_is_branch", {});
  if (JSON.stringify(metadata.refs.get(name)) === JSON.stringify(ref)) return unchanged();
  // A branch is read under today's schema, which its files must suit.
  const isProved = ref.type === "tag" || branchHeads(metadata).includes(target);
  return {
    updates: [{ action: "set-snapshot-ref", name: checkedName(name), ref }],
    requirements: [refRequirement(metadata, name)],
    remarks: [remarkOnMove(metadata, name, ref)],
    checks: isProved ? [] : rollbackChecks(metadata, target),
  };
}

function applyRef(metadata: TableMetadata, change: RefChange): ChangeResult {
  const { name, type, snapshotId = metadata.currentSnapshotId } = change;
  const [old, retention] = [metadata.refs.get(name), retentionOf(change)];
  if (snapshotId !== null)
    return setRef(metadata, name, { ...old, type, snapshotId, ...retention });
  if (type === "tag" || old) return fail("ref_needs_snapshot", { name });
  // As in Iceberg Java, a branch of an empty table starts with a snapshot that has no files.
  const remarks = [safe(problem("branch_started_empty", { name: checkedName(name) }))];
  return { ...unchanged(), remarks, rows: [], branch: { name, ...retention } };
}

const ON_A_REF = {
  describe: ({ type, name }: { type: string; name: string }) => ({ to: `${type} ${name}` }),
  mapFieldIds: <Kind>(change: Kind) => change,
  isBarrier: true as const,
};

export const createRef: DefinitionOf<"create-ref"> = {
  ...ON_A_REF,
  apply(metadata, change) {
    if (!metadata.refs.has(change.name)) return applyRef(metadata, change);
    return change.ifAbsent ? unchanged() : fail("ref_exists", { name: change.name });
  },
};

export const replaceRef: DefinitionOf<"replace-ref"> = {
  ...ON_A_REF,
  apply(metadata, change) {
    if (!change.orCreate || metadata.refs.has(change.name))
      refNamed(metadata, change.name, change.type);
    return applyRef(metadata, change);
  },
  restsOnData: "refs",
};

export const dropRef: DefinitionOf<"drop-ref"> = {
  ...ON_A_REF,
  apply(metadata, { name, type, ifPresent }) {
    if (ifPresent && !metadata.refs.has(name)) return unchanged();
    refNamed(metadata, name, type);
    if (name === MAIN) fail("main_is_branch", {});
    return {
      updates: [{ action: "remove-snapshot-ref", name }],
      requirements: [refRequirement(metadata, name)],
      remarks: [breaking(problem("ref_dropped", { name }))],
      checks: [],
    };
  },
  breaksInTheEnd: ({ name }, base) => base.refs.has(name),
  restsOnData: "refs",
};

export const fastForward: DefinitionOf<"fast-forward"> = {
  ...ON_A_REF,
  apply(metadata, { branch, to }) {
    const { snapshotId } = refNamed(metadata, to);
    const old = metadata.refs.has(branch) ? refNamed(metadata, branch, "branch") : undefined;
    if (old && !ancestryOf(metadata, snapshotId).includes(old.snapshotId))
      fail("not_behind", { branch, to });
    const result = setRef(metadata, branch, { ...old, type: "branch", snapshotId });
    // What is published must be what was looked at.
    return { ...result, requirements: [...result.requirements, refRequirement(metadata, to)] };
  },
  describe: ({ branch, to }) => ({ from: branch, to }),
  restsOnData: "refs",
};
