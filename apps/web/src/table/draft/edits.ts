import {
  type DraftTarget,
  type LeftOut,
  rebaseChanges,
  rebased,
  withChanges,
  withoutSteps,
} from "@bergscope/core/pure";
import type { Change, Preview, SqlDialect, Step, TableDetail } from "@bergscope/core/shapes";
import pLimit from "p-limit";
import { fetchPreview, fetchScript, judgeChanges, type SampleSize } from "../../api/changes.ts";
import { fetchTableDetail, setTableDetail } from "../../api/tables.ts";
import { commitUnderWay } from "./phase.ts";
import { bind, type Draft, draftStore, effective, isSameText, versionOf } from "./store.ts";

/** A click. `make` is given the state that the clicks before it have led to. */
export type TreeEdit =
  | { make: (preview: Preview) => Change[] }
  | { remove: (step: Step, index: number) => boolean }
  | { translateTo: SqlDialect };

const targetOf = (table: TableDetail, sqlDialect?: SqlDialect): DraftTarget => ({
  lastColumnId: table.lastColumnId,
  judge: (changes) => judgeChanges(table, changes, sqlDialect),
});

export const isBehind = (table: TableDetail, { binding }: Draft) =>
  binding !== null && binding.version !== versionOf(table);

/** Words a draft anew for a table whose schema is not the one that it was checked against. */
export async function carryOver(table: TableDetail, { sql, sqlDialect, binding }: Draft) {
  const revision = binding?.steps.length
    ? await rebased(targetOf(table, sqlDialect), sql, { ...binding, sqlDialect })
    : { sql, leftOut: [] };
  return { draft: { sql: revision.sql, sqlDialect, binding: null }, leftOut: revision.leftOut };
}

/** The table as the server has it now, which is what the names in a script are resolved against. */
async function caughtUp(seen: TableDetail): Promise<TableDetail> {
  const table = await fetchTableDetail(seen.id);
  if (table.metadataFile !== seen.metadataFile || table.base !== seen.base) setTableDetail(table);
  const store = draftStore(table);
  // The new version may be the draft's own commit.
  const mayReword = () => !commitUnderWay(store.get().phase);
  while (mayReword() && isBehind(table, store.get().draft)) {
    const { draft } = store.get();
    const carried = await carryOver(table, draft);
    if (store.get().draft !== draft || !mayReword()) continue;
    store.set({ ...carried, typedAt: null });
    if (effective(draft.binding?.steps ?? []).length) store.dispatch({ type: "table moved" });
  }
  return table;
}

async function revised(
  table: TableDetail,
  { sql, sqlDialect }: Draft,
  preview: Preview,
  edit: TreeEdit,
  seen: TableDetail,
) {
  if ("translateTo" in edit) {
    const { text } = await fetchScript(table, { sql, sqlDialect }, edit.translateTo);
    return { sql: text.trimEnd(), sqlDialect: edit.translateTo, leftOut: [] };
  }
  const [target, script] = [targetOf(table, sqlDialect), { sql, sqlDialect, steps: preview.steps }];
  const revision = await ("remove" in edit
    ? withoutSteps(target, script, edit.remove)
    : withChanges(
        target,
        script,
        rebaseChanges(edit.make(preview), seen.lastColumnId, table.lastColumnId),
      ));
  return { ...revision, sqlDialect };
}

async function apply(seen: TableDetail, edit: TreeEdit, sample: SampleSize): Promise<LeftOut[]> {
  const table = await caughtUp(seen);
  if (table.uuid !== seen.uuid) return [];
  // Steps and pending ids may have shifted, so that it would now remove something else.
  if ("remove" in edit && versionOf(table) !== versionOf(seen)) return [];

  const store = draftStore(table);
  const { draft } = store.get();
  const preview = await fetchPreview(table, draft, sample);
  const revision = await revised(table, draft, preview, edit, seen);
  const { steps } = await fetchPreview(table, revision, sample);
  if (!isSameText(store.get().draft, draft)) return apply(seen, edit, sample);
  if (!isSameText(revision, draft)) store.push(bind(table, revision, steps));
  return revision.leftOut;
}

const inTurn = pLimit(1);

export const catchUpDraft = (table: TableDetail) => inTurn(() => caughtUp(table));

/** Writes a click into the table's draft, and gives what was refused and so left out. */
export const editDraft = (table: TableDetail, edit: TreeEdit, sample: SampleSize) =>
  inTurn(() => apply(table, edit, sample));
