import type { Cost, Finding, Problem, Step, TableDetail } from "@bergscope/core/shapes";
import { useSyncExternalStore } from "react";
import { storedValue } from "../../../lib/storage.ts";

/** What a script meant, by field id, when it was last checked. Names can come to mean other fields. */
export interface Binding {
  sql: string;
  version: string;
  lastColumnId: number;
  steps: Step[];
}

export interface Draft {
  sql: string;
  binding: Binding | null;
}

/** A refused change that is not in the script. */
export interface LeftOut {
  step: Step;
  findings: Finding[];
}

/** What last happened to the table, shown until the next edit. */
export type Outcome =
  | { kind: "committed"; cost: Cost; metadataFile: string }
  | { kind: "created"; notices: Problem[] }
  | { kind: "moved"; conflict?: Problem };

export interface DraftState {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** When the last edit was made, if it was typed. */
  typedAt: number | null;
  leftOut: LeftOut[];
  outcome: Outcome | null;
}

const EMPTY: DraftState = {
  draft: { sql: "", binding: null },
  past: [],
  future: [],
  typedAt: null,
  leftOut: [],
  outcome: null,
};
const UNDO_DEPTH = 200;
const TYPING_PAUSE_MS = 800;

export const versionOf = (table: TableDetail) => `${table.currentSchemaId}/${table.lastColumnId}`;

export const bind = (table: TableDetail, sql: string, steps: Step[]): Draft => ({
  sql,
  binding: { sql, steps, version: versionOf(table), lastColumnId: table.lastColumnId },
});

/** The steps that a commit would carry out. */
export const effective = (steps: readonly Step[]) =>
  steps.filter(({ verdict, sql }) => verdict !== "refused" && sql !== null);

function isDraft(value: unknown): value is Draft {
  const { sql, binding } = (value ?? {}) as Partial<Draft>;
  const isBound = typeof binding?.sql === "string" && Array.isArray(binding.steps);
  return typeof sql === "string" && (binding === null || isBound);
}

function createStore(key: string) {
  const stored = storedValue(`draft.${key}`, 1, isDraft);
  const listeners = new Set<() => void>();
  let state: DraftState = { ...EMPTY, draft: stored.read() ?? EMPTY.draft };

  function set(next: Partial<DraftState>) {
    if (next.draft) stored.write(next.draft.sql ? next.draft : undefined);
    state = { ...state, ...next };
    for (const listener of listeners) listener();
  }

  /** An edit that can be undone. Keystrokes in a row count as one. */
  function push(draft: Draft, typedAt: number | null = null) {
    const goesOn = typedAt && state.typedAt && typedAt - state.typedAt < TYPING_PAUSE_MS;
    const past = goesOn ? state.past : [...state.past, state.draft].slice(-UNDO_DEPTH);
    set({ draft, past, future: [], typedAt, outcome: null });
  }

  function travel(from: "past" | "future", to: "past" | "future") {
    const draft = state[from].at(-1);
    if (!draft) return;
    set({
      draft,
      typedAt: null,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], state.draft],
    });
  }

  return {
    get: () => state,
    set,
    push,
    type: (sql: string) => push({ ...state.draft, sql }, Date.now()),
    write: (sql: string) => push({ ...state.draft, sql }),
    discard() {
      if (state.draft.sql) push(EMPTY.draft);
      set({ leftOut: [] });
    },
    undo: () => travel("past", "future"),
    redo: () => travel("future", "past"),
    /** Forgets the edits and their history. */
    clear: (outcome: Outcome | null = null) => set({ ...EMPTY, outcome }),
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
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

export function useDraftState(table: TableDetail): DraftState {
  const { subscribe, get } = draftStore(table);
  return useSyncExternalStore(subscribe, get);
}
