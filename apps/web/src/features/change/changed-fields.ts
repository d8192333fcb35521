import type { Difference, Preview } from "@bergscope/core/shapes";
import { effective } from "../../table/draft/store.ts";

/** What to mark as pending. A diff finds the fewest moves, which may name the neighbour instead. */
export function changedFields(preview?: Preview): Pick<Difference, "fieldId" | "kind">[] {
  if (!preview) return [];
  const moves = effective(preview.steps).flatMap(({ change }) =>
    change?.op === "move" ? [{ fieldId: change.fieldId, kind: "moved" as const }] : [],
  );
  return [...preview.differences.filter(({ kind }) => kind !== "moved" || !moves.length), ...moves];
}
