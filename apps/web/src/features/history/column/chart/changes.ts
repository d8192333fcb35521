import { pathLabel } from "@bergscope/core/pure";
import type { DifferenceKind, FieldEvent, History } from "@bergscope/core/shapes";

export interface FieldChange {
  fieldId: number;
  name: string;
  kind: DifferenceKind;
}

/** What each stage after the first changed. The changes of one field come first. */
export function changesByStage({ fields }: History, firstId: number): Map<number, FieldChange[]> {
  const byStage = new Map<number, FieldChange[]>();
  const eventsOf = new Map<number | null, FieldEvent[]>(
    fields.map(({ id, events }) => [id, events]),
  );
  for (const { id, parentId, path, events } of fields) {
    for (const { stage, kind, name } of events) {
      const isWithParent =
        (kind === "added" || kind === "dropped") &&
        eventsOf.get(parentId)?.some((event) => event.stage === stage && event.kind === kind);
      if (stage === 0 || isWithParent) continue;
      const changes = byStage.get(stage) ?? [];
      byStage.set(stage, changes);
      const change = { fieldId: id, name: pathLabel([...path.slice(0, -1), name]), kind };
      if (id === firstId) changes.unshift(change);
      else changes.push(change);
    }
  }
  return byStage;
}

const VERBS = ["added", "dropped", "renamed", "widened", "moved"] as const;

export const verbOf = ({ kind }: FieldChange) => VERBS.find((verb) => verb === kind) ?? "changed";
