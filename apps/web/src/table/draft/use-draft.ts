import type { LeftOut } from "@bergscope/core/pure";
import type { Change, Preview, SqlDialect, TableDetail } from "@bergscope/core/shapes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { previewQuery, type SampleSize } from "../../api/changes.ts";
import { schemaBase } from "../../api/follow.ts";
import { refreshTableDetail } from "../../api/tables.ts";
import { useSettled } from "../../lib/use-settled.ts";
import { beforeCreate } from "../create.ts";
import { catchUpDraft, editDraft, isBehind, type TreeEdit } from "./edits.ts";
import { commitUnderWay } from "./phase.ts";
import { bind, dialectOf, draftStore, useDraftState } from "./store.ts";

const reasonOf = ({ findings }: LeftOut) => findings.map(({ message }) => message).join();

/** What clicks need of a draft. It stays the same while SQL is typed, so the tree is not redrawn. */
export interface Editor {
  shown: Preview | undefined;
  /** Clicks need SQL that can be read, since they are written into it. */
  isLocked: boolean;
  sqlDialect: SqlDialect;
  edit(wanted: TreeEdit): Promise<void>;
  make(...changes: Change[]): Promise<void>;
  /** For a form, which shows a refusal itself and stays open. */
  attempt(...changes: Change[]): Promise<LeftOut[]>;
}

/** A table's pending edits, their preview, and the ways to change them. */
export function useDraft(table: TableDetail, sample: SampleSize) {
  const store = draftStore(table);
  const state = useDraftState(table);
  const { draft } = state;
  const sqlDialect = dialectOf(draft);
  const settled = useSettled(draft.sql, state.typedAt !== null);
  const isCreate = useMemo(
    () => beforeCreate({ sql: draft.sql, sqlDialect }, table) !== draft.sql,
    [draft.sql, sqlDialect, table],
  );
  const own = useMemo(
    () => beforeCreate({ sql: settled, sqlDialect }, table),
    [settled, sqlDialect, table],
  );
  const isCommitting = commitUnderWay(state.phase) !== undefined;
  const behind = isBehind(table, draft);

  const query = useQuery({
    ...previewQuery(table, { sql: own, sqlDialect }, sample),
    enabled: !behind,
  });
  // A new table's statements are not about this one, so only their syntax can be checked here.
  const whole = useQuery({
    ...previewQuery(table, { sql: settled, sqlDialect }, sample),
    enabled: isCreate && !behind,
  });
  const isSettled = settled === draft.sql && !behind;
  const fits = query.data?.before.schemaId === table.currentSchemaId;
  /** The preview of exactly what the editor holds. */
  const checked = isSettled && fits ? query.data : undefined;

  // While the SQL is being typed or is wrong, the last preview stays, or else the table as it is.
  const [last, setLast] = useState<Preview>();
  if (checked && checked !== last) setLast(checked);
  const kept = last?.before.schemaId === table.currentSchemaId ? last : undefined;
  // Without SQL this is the query that failed, and asking for it again would never end.
  const needsPlain = !kept && query.isError && own !== "";
  const plain = useQuery({ ...previewQuery(table, { sql: "" }, sample), enabled: needsPlain });

  const serverBase = query.data && schemaBase(query.data);
  const ownBase = schemaBase(table);
  useEffect(() => {
    if (serverBase && serverBase !== ownBase) refreshTableDetail(table.id);
  }, [serverBase, ownBase, table.id]);

  useEffect(() => {
    const isUnbound = draft.sql !== "" && draft.binding?.sql !== draft.sql;
    if (store.get().draft !== draft) return;
    if (checked && isUnbound) store.set({ draft: bind(table, draft, checked.steps) });
    else if (!draft.sql && draft.binding) store.set({ draft: { ...draft, binding: null } });
  }, [checked, draft, store, table]);

  const catching = useMutation({ mutationFn: catchUpDraft });
  const { mutate: catchUp } = catching;
  useEffect(() => {
    if (!isCommitting && isBehind(table, draft)) catchUp(table);
  }, [draft, table, catchUp, isCommitting]);

  const editing = useMutation({ mutationFn: (edit: TreeEdit) => editDraft(table, edit, sample) });
  const { mutateAsync } = editing;
  const sqlError = isSettled ? (query.error ?? whole.error) : null;
  const shown = checked ?? kept ?? plain.data;
  const isLocked = isCreate || isCommitting || sqlError !== null;
  const editor = useMemo((): Editor => {
    async function edit(wanted: TreeEdit) {
      // The mutation keeps the error, and the view shows it.
      const refused = await mutateAsync(wanted).catch(() => []);
      const others = store
        .get()
        .leftOut.filter((old) => !refused.some((each) => reasonOf(each) === reasonOf(old)));
      store.set({ leftOut: [...others, ...refused] });
    }
    return {
      shown,
      isLocked,
      sqlDialect,
      edit,
      make: (...changes) => edit({ make: () => changes }),
      attempt: (...changes) => editDraft(table, { make: () => changes }, sample),
    };
  }, [shown, isLocked, sqlDialect, mutateAsync, store, table, sample]);

  return {
    ...state,
    ...editor,
    editor,
    store,
    isCreate,
    isCommitting,
    checked: editing.isPending ? undefined : checked,
    sqlError,
    failure: catching.error ?? (sqlError ? null : editing.error),
    retry() {
      editing.reset();
      if (behind) catchUp(table);
      else query.refetch();
    },
  };
}

export type DraftHandle = ReturnType<typeof useDraft>;

export const canCommit = (preview: Preview | undefined): preview is Preview =>
  preview !== undefined && preview.verdict !== "refused" && preview.cost.metadataFiles > 0;
