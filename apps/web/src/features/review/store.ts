import type { SqlDialect } from "@bergscope/core/shapes";
import { observable, useObserved } from "../../lib/observable.ts";
import { storedValue } from "../../lib/storage.ts";
import { preferredDialect } from "../../sql-editor/dialect.ts";
import {
  isBlank,
  isRecord,
  isReviewScript,
  isSameScript,
  type ReviewScript,
} from "./review-script.ts";

interface Saved {
  script: ReviewScript;
  /** Scripts that another took the place of, until the user discards them. */
  setAside: ReviewScript[];
}

interface State extends Saved {
  /** What another tab saved last, if it is not this tab's script. */
  elsewhere?: ReviewScript;
  isTyped: boolean;
}

const isSaved = (value: unknown): value is Saved =>
  isRecord(value) &&
  isReviewScript(value.script) &&
  Array.isArray(value.setAside) &&
  value.setAside.every(isReviewScript);

// Two tabs may review two scripts. Each keeps its own, and a new tab starts with the last saved.
const latest = storedValue("review", 1, isSaved);
const own = storedValue("review", 1, isSaved, "sessionStorage");

function savedElsewhere(script: ReviewScript): ReviewScript | undefined {
  const saved = latest.read()?.script;
  return saved && !isBlank(saved) && !isSameScript(saved, script) ? saved : undefined;
}

const first: Saved = own.read() ??
  latest.read() ?? {
    script: { sql: "", sqlDialect: preferredDialect.read() ?? "spark", variables: {} },
    setAside: [],
  };
own.write(first);

const state = observable<State>({
  ...first,
  elsewhere: savedElsewhere(first.script),
  isTyped: false,
});

latest.watch(() => state.set({ ...state.get(), elsewhere: savedElsewhere(state.get().script) }));

function save(changed: Partial<State>): void {
  const next = { ...state.get(), isTyped: false, ...changed };
  const { script, setAside, elsewhere } = next;
  own.write({ script, setAside });
  latest.write({ script, setAside });
  state.set(
    elsewhere && isSameScript(elsewhere, script) ? { ...next, elsewhere: undefined } : next,
  );
}

const edit = (changed: Partial<ReviewScript>, isTyped = false) =>
  save({ script: { ...state.get().script, ...changed }, isTyped });

export const useReviewState = () => useObserved(state);

export const reviewStore = {
  script: () => state.get().script,
  edit,
  type: (sql: string) => edit({ sql }, true),
  readAs(sqlDialect: SqlDialect): void {
    preferredDialect.write(sqlDialect);
    edit({ sqlDialect });
  },
  setVariable(name: string, value: string): void {
    const all = Object.entries({ ...state.get().script.variables, [name]: value });
    edit({ variables: Object.fromEntries(all.filter(([, each]) => each !== "")) }, true);
  },
  /** Shows another script, and sets aside the one that was there. */
  open(script: ReviewScript): void {
    const { script: old, setAside } = state.get();
    const kept = [old, ...setAside.filter((each) => !isSameScript(each, old))];
    save({
      script,
      setAside: kept.filter((each) => !isBlank(each) && !isSameScript(each, script)),
    });
  },
  discard: (script: ReviewScript) =>
    save({ setAside: state.get().setAside.filter((each) => each !== script) }),
  dismissElsewhere: () => state.set({ ...state.get(), elsewhere: undefined }),
};
