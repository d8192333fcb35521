import type { Lineage } from "@bergscope/core/shapes";
import { useMemo, useState } from "react";
import { useShortcut } from "../../lib/keyboard.ts";
import { ancestorsOf, hasChanged, lanesOf, MANY_FIELDS, matcherFor } from "./lanes.ts";
import type { Selection } from "./use-selection.ts";

/** The lanes on show, after search, filter and folding. A search looks at all fields. */
export function useLanes(fields: readonly Lineage[], selection: Selection) {
  const [query, setQuery] = useState("");
  const [folds, setFolds] = useState<ReadonlyMap<number, boolean>>(new Map());
  const isMany = fields.length > MANY_FIELDS;
  const { show = isMany && fields.some(hasChanged) ? "changed" : "all" } = selection;
  const selectedId = selection.field?.id;

  const lanes = useMemo(() => {
    const open = ancestorsOf(fields, selectedId);
    const isFolded = (id: number) => folds.get(id) ?? (isMany && !open.includes(id));
    if (query.trim()) return lanesOf(fields, { only: matcherFor(query), isFolded });
    const isChanged = (field: Lineage) => hasChanged(field) || field.id === selectedId;
    return lanesOf(fields, { only: show === "changed" ? isChanged : undefined, isFolded });
  }, [fields, query, show, folds, isMany, selectedId]);

  function step(by: number) {
    const index = lanes.findIndex(({ field }) => field.id === selectedId);
    const next = lanes[index < 0 ? 0 : index + by];
    if (next) selection.chooseField(next.field.id, index >= 0);
  }
  useShortcut("arrowdown", () => step(1));
  useShortcut("arrowup", () => step(-1));

  return {
    lanes,
    query,
    setQuery,
    show: show === "changed" ? "changed" : "all",
    setShow: selection.setShow,
    fold: (id: number, isFolded: boolean) => setFolds(new Map(folds).set(id, isFolded)),
  };
}

export type LaneList = ReturnType<typeof useLanes>;
