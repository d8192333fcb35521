import { type LeftOut, rebaseChanges } from "@bergscope/core/pure";
import type { Change, Preview, Step, TableDetail } from "@bergscope/core/shapes";
import pLimit from "p-limit";
import {
  type DraftTarget,
  rebased,
  withChanges,
  withoutSteps,
} from "../../../../../packages/core/src/sql/draft/revise.ts";
import { fetchPreview, judgeChanges, type SampleSize } from "../../api/changes.ts";
import { fetchTableDetail, setTableDetail } from "../../api/tables.ts";
import { commitUnderWay } from "./phase.ts";
import { bind, type Draft, draftStore, effective, versionOf } from "./store.ts";

/** A click. `make` is given the state that the clicks before it have led to. */
export type TreeEdit =
  { make: (preview: Preview) => Change[] } | { remove: (step: Step, index: number) => boolean };

const targetOf = (table: TableDetail): DraftTarget => ({
  lastColumnId: table.lastColumnId,
  judge: (changes) => judgeChanges(table, changes),
});

export const isBehind = (table: TableDetail, { binding }: Draft) =>
  binding !== null && binding.version !== versionOf(table);

/** Words a draft anew for a table whose schema is not the one that it was checked against. */
export async function carryOver(table: TableDetail, { sql, binding }: Draft) {
  const revision = binding?.steps.length
    ? await rebased(targetOf(table), sql, binding)
    : { sql, leftOut: [] };
  return { draft: { sql: revision.sql, binding: null }, leftOut: revision.leftOut };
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

async function apply(seen: TableDetail, edit: TreeEdit, sample: SampleSize): Promise<LeftOut[]> {
  const table = await caughtUp(seen);
  if (table.uuid !== seen.uuid) return [];
  // Steps and pending ids may have shifted, so that it would now remove something else.
  if ("remove" in edit && versionOf(table) !== versionOf(seen)) return [];

  const store = draftStore(table);
  const previewOf = (sql: string) => fetchPreview(table, sql, sample);
  const { sql } = store.get().draft;
  const preview = await previewOf(sql);
  const script = { sql, steps: preview.steps };
  const revision = await ("remove" in edit
    ? withoutSteps(targetOf(table), script, edit.remove)
    : withChanges(
        targetOf(table),
        script,
        rebaseChanges(edit.make(preview), seen.lastColumnId, table.lastColumnId),
      ));
  const { steps } = await previewOf(revision.sql);
  if (store.get().draft.sql !== sql) return apply(seen, edit, sample);
  if (revision.sql !== sql) store.push(bind(table, revision.sql, steps));
  return revision.leftOut;
}

const inTurn = pLimit(1);

export const catchUpDraft = (table: TableDetail) => inTurn(() => caughtUp(table));

/** Writes a click into the table's draft, and gives what was refused and so left out. */
export const editDraft = (table: TableDetail, edit: TreeEdit, sample: SampleSize) =>
  inTurn(() => apply(table, edit, sample));
