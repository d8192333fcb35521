import { appendStatements, asComment, ENGINES, type LeftOut } from "@bergscope/core/pure";
import type { SqlDialect, Step, TableDetail } from "@bergscope/core/shapes";
import type { SqlText } from "../../api/changes.ts";
import { observable, useObserved } from "../../lib/observable.ts";
import { storedValue } from "../../lib/storage.ts";
import { isSqlDialect, preferredDialect } from "../../sql-editor/dialect.ts";
import { type DraftEvent, type DraftPhase, EDITING, nextPhase } from "./phase.ts";
import { sharedCommit } from "./shared-commit.ts";

/** What a script meant, by field id, when it was last checked. Names can come to mean other fields. */
export interface Binding {
  sql: string;
  version: string;
  lastColumnId: number;
  steps: Step[];
}

export interface Draft extends SqlText {
  binding: Binding | null;
}

export interface DraftState {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** When the last edit was made, if it was typed. */
  typedAt: number | null;
  leftOut: LeftOut[];
  phase: DraftPhase;
}

const EMPTY: Omit<DraftState, "draft"> = {
  past: [],
  future: [],
  typedAt: null,
  leftOut: [],
  phase: EDITING,
};
const UNDO_DEPTH = 200;
const TYPING_PAUSE_MS = 800;

export const versionOf = (table: TableDetail) => `${table.currentSchemaId}/${table.lastColumnId}`;

export const bind = (table: TableDetail, { sql, sqlDialect }: SqlText, steps: Step[]): Draft => ({
  sql,
  sqlDialect,
  binding: { sql, steps, version: versionOf(table), lastColumnId: table.lastColumnId },
});

export const dialectOf = ({ sqlDialect }: SqlText): SqlDialect => sqlDialect ?? "spark";

export const isSameText = (a: SqlText, b: SqlText) =>
  a.sql === b.sql && dialectOf(a) === dialectOf(b);

const emptyDraft = (sqlDialect = preferredDialect.read()): Draft => ({
  sql: "",
  sqlDialect,
  binding: null,
});

/** The steps that a commit would carry out. */
export const effective = (steps: readonly Step[]) =>
  steps.filter(({ verdict, sql }) => verdict !== "refused" && sql !== null);

function isDraft(value: unknown): value is Draft {
  const { sql, sqlDialect = "spark", binding } = (value ?? {}) as Partial<Draft>;
  const isBound = typeof binding?.sql === "string" && Array.isArray(binding.steps);
  return typeof sql === "string" && isSqlDialect(sqlDialect) && (binding === null || isBound);
}

/** All tabs share a table's draft: each takes over the others' edits, and can undo them. */
function createStore(key: string) {
  const stored = storedValue(`draft.${key}`, 1, isDraft);
  const state = observable<DraftState>({ ...EMPTY, draft: stored.read() ?? emptyDraft() });
  const { get, subscribe } = state;
  // Only the tab that was edited last writes. Another's late checks would overwrite newer text.
  let isFollower = false;

  function set(next: Partial<DraftState>) {
    if (next.draft && !isFollower) stored.write(next.draft.sql ? next.draft : undefined);
    state.set({ ...get(), ...next });
  }

  function edit(next: Partial<DraftState>) {
    isFollower = false;
    set(next);
  }

  const stepTo = (draft: Draft, goesOn: boolean) => ({
    draft,
    past: goesOn ? get().past : [...get().past, get().draft].slice(-UNDO_DEPTH),
    future: [],
    phase: nextPhase(get().phase, { type: "edited" }),
  });

  /** An edit that can be undone. Keystrokes in a row count as one. */
  function push(draft: Draft, typedAt: number | null = null) {
    const last = get().typedAt;
    const goesOn = !isFollower && typedAt && last && typedAt - last < TYPING_PAUSE_MS;
    edit({ ...stepTo(draft, Boolean(goesOn)), typedAt });
  }

  /** What a text meant in one dialect says nothing of what it means in another. */
  function write(sql: string, sqlDialect = dialectOf(get().draft)) {
    const { draft } = get();
    push({ sql, sqlDialect, binding: sqlDialect === dialectOf(draft) ? draft.binding : null });
  }

  function travel(from: "past" | "future", to: "past" | "future") {
    const now = get();
    const draft = now[from].at(-1);
    if (!draft) return;
    edit({ draft, typedAt: null, [from]: now[from].slice(0, -1), [to]: [...now[to], now.draft] });
  }

  stored.watch(() => {
    const draft = stored.read() ?? emptyDraft(dialectOf(get().draft));
    const isSame = isSameText(draft, get().draft);
    if (isSame) state.set({ ...get(), draft });
    else
      state.set({
        ...get(),
        ...stepTo(draft, isFollower && draft.sql !== ""),
        typedAt: Date.now(),
      });
    isFollower ||= !isSame;
  });

  const dispatch = (event: DraftEvent) => set({ phase: nextPhase(get().phase, event) });

  const commits = sharedCommit(key, get().draft.sql, (event) => {
    // What was committed must not come back with an undo.
    if (event.type === "committed") set({ past: [], future: [], leftOut: [] });
    dispatch(event);
  });

  return {
    dispatch,
    commits,
    get,
    subscribe,
    set,
    push,
    type: (sql: string) => push({ ...get().draft, sql }, Date.now()),
    write,
    readAs(sqlDialect: SqlDialect) {
      preferredDialect.write(sqlDialect);
      write(get().draft.sql, sqlDialect);
    },
    /** Statements of another dialect might mean something else in this one, so they become comments. */
    append(added: SqlText) {
      const { draft } = get();
      if (!draft.sql.trim()) return write(added.sql, dialectOf(added));
      const isForeign = dialectOf(added) !== dialectOf(draft);
      const text = isForeign
        ? asComment(`${ENGINES[dialectOf(added)]} SQL:\n${added.sql}`)
        : added.sql;
      write(appendStatements(draft.sql, [text], draft.sqlDialect));
    },
    discard() {
      if (get().draft.sql) push(emptyDraft(dialectOf(get().draft)));
      set({ leftOut: [] });
    },
    undo: () => travel("past", "future"),
    redo: () => travel("future", "past"),
    /** Forgets the edits and their history, and starts again from this text. */
    clear: (sql = "", sqlDialect = get().draft.sqlDialect) =>
      edit({
        ...EMPTY,
        draft: { sql, sqlDialect, binding: null },
        phase: nextPhase(get().phase, { type: "edited" }),
      }),
  };
}

export type DraftStore = ReturnType<typeof createStore>;

const stores = new Map<string, DraftStore>();

/** The uuid tells a table from a later one of its name, and the id from a copy of its folder. */
export function draftStore({ id, uuid }: TableDetail): DraftStore {
  const key = `${uuid}.${id}`;
  const store = stores.get(key) ?? createStore(key);
  stores.set(key, store);
  return store;
}

export const useDraftState = (table: TableDetail): DraftState => useObserved(draftStore(table));
