import type { History } from "@bergscope/core/shapes";
import { getRouteApi } from "@tanstack/react-router";
import { useShortcut } from "../../lib/keyboard.ts";
import type { Range } from "./dates/time-scale.ts";
import { type Pair, pairOf, stageKey } from "./selection.ts";

const route = getRouteApi("/tables/$id/history");

/** What is selected, which lives in the URL. Steps by key replace their entry in its history. */
export function useSelection({ stages, fields }: History) {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const pair = pairOf(stages, search);
  const field = fields.find(({ id }) => `${id}` === search.field);

  const set = (changes: typeof search, replace = false) =>
    navigate({ search: (old) => ({ ...old, ...changes }), replace });

  const compare = ({ a, b }: Pair, replace = false) =>
    set({ a: stageKey(stages, a), b: stageKey(stages, b), field: undefined }, replace);
  function choose(end: keyof Pair, stage: number, replace = false) {
    if (stages[stage]) compare({ ...pair, [end]: stage }, replace);
  }
  const chooseField = (id: number | undefined, replace = false) =>
    set({ field: id?.toString() }, replace);

  useShortcut("arrowleft", () => choose("a", pair.a - 1, true));
  useShortcut("arrowright", () => choose("a", pair.a + 1, true));
  useShortcut("shift+arrowleft", () => choose("b", pair.b - 1, true));
  useShortcut("shift+arrowright", () => choose("b", pair.b + 1, true));
  useShortcut("escape", () => field && chooseField(undefined));

  const setShow = (show: string) => set({ show }, true);
  const isHive = search.mode === "hive";
  const setHive = (on: boolean) =>
    set({ mode: on ? "hive" : undefined, file: undefined, partition: undefined });
  return {
    isHive,
    setHive,
    pair,
    field,
    show: search.show,
    isComparing: search.a !== undefined || search.b !== undefined,
    compare,
    choose,
    clear: () => set({ a: undefined, b: undefined, field: undefined }),
    chooseField,
    setShow,
    axis: search.axis,
    setAxis: (axis: string) => set({ axis }),
    from: search.from,
    to: search.to,
    zoom: ({ from, to }: Partial<Range>) => set({ from: from?.toString(), to: to?.toString() }),
    chart: search.chart,
    setChart: (chart: string) => set({ chart }, true),
    commitId: search.commit,
    chooseCommit: (commit: string | undefined) => set({ commit }, true),
    branch: search.branch,
    setBranch: (branch: string | undefined) => set({ branch }, true),
  };
}

export type Selection = ReturnType<typeof useSelection>;
