import { pathLabel } from "@bergscope/core/pure";
import type { Difference, History, Lineage } from "@bergscope/core/shapes";
import { sidesOf } from "../../../i18n/moves.ts";
import type { Text } from "../../../i18n/text.ts";
import type { Pair } from "../selection.ts";

const OPPOSITES: Partial<Record<Difference["kind"], Difference["kind"]>> = {
  added: "dropped",
  dropped: "added",
  widened: "narrowed",
  narrowed: "widened",
  "made-optional": "made-required",
  "made-required": "made-optional",
};

/** A field as one of the two schemas has it: its path, and the aspect that the row is about. */
export interface Side {
  name: string;
  detail: string;
}

export interface ComparedRow extends Pick<Difference, "fieldId" | "kind"> {
  /** Undefined where the field is absent. */
  from: Side | undefined;
  to: Side | undefined;
  /** The schemas that made the difference or, from B back to A, that it undoes. */
  madeIn: string;
}

export type Comparison = ReturnType<typeof comparisonOf>;

/** A field's name and type in a stage, unless it was absent then. */
function stateAt(field: Lineage | undefined, stage: number) {
  const past = field?.events.filter((event) => event.stage <= stage) ?? [];
  const presence = past.findLast(({ kind }) => kind === "added" || kind === "dropped");
  return presence?.kind === "added" ? past.at(-1) : undefined;
}

/** The stages between A and B that made a difference. From B back to A, it is their undoing. */
function stagesThatMade(field: Lineage | undefined, kind: Difference["kind"], { a, b }: Pair) {
  const made = a > b ? (OPPOSITES[kind] ?? kind) : kind;
  return (field?.events ?? [])
    .filter(({ stage }) => stage > Math.min(a, b) && stage <= Math.max(a, b))
    .flatMap((event) => (event.kind === made ? event.stage : []));
}

/** The differences between two stages in words, in the order in which they were made. */
export function comparisonOf(
  text: Text,
  { fields, stages }: History,
  pair: Pair,
  differences: readonly Difference[],
) {
  const { t } = text;
  const byId = new Map(fields.map((field) => [field.id, field]));
  function pathAt(id: number | null, stage: number): string[] {
    const field = id === null ? undefined : byId.get(id);
    return field ? [...pathAt(field.parentId, stage), stateAt(field, stage)?.name ?? ""] : [];
  }

  function sideOf(difference: Difference, stage: number, end: "from" | "to") {
    const { fieldId, kind, [end]: value } = difference;
    const state = stateAt(byId.get(fieldId), stage);
    let detail = value ?? t("history.facts.none");
    if (kind === "moved")
      detail = sidesOf(text, difference)?.[end] ?? t("history.position", { number: detail });
    if (kind.startsWith("made-"))
      detail = t(value === "required" ? "common.required" : "common.optional");
    if (kind === "renamed" && state) detail = state.type;
    return state && { name: pathLabel(pathAt(fieldId, stage)), detail };
  }

  const rows = differences
    .map((difference) => ({
      difference,
      made: stagesThatMade(byId.get(difference.fieldId), difference.kind, pair),
    }))
    .sort((left, right) => (left.made.at(-1) ?? pair.b) - (right.made.at(-1) ?? pair.b))
    .map(({ difference, made }): ComparedRow => {
      const ids = made.map((stage) => stages[stage]?.schemaId);
      const listed = ids.length > 3 ? [ids[0], "…", ids.at(-1)] : ids;
      return {
        fieldId: difference.fieldId,
        kind: difference.kind,
        from: sideOf(difference, pair.a, "from"),
        to: sideOf(difference, pair.b, "to"),
        madeIn: ids.length ? t("common.schema", { id: listed.join(", ") }) : "–",
      };
    });
  const changed = new Set(differences.map(({ fieldId }) => fieldId));
  const unchanged = fields.filter(
    (field) => !changed.has(field.id) && stateAt(field, pair.a) && stateAt(field, pair.b),
  );
  const [from = 0, to = 0] = [pair.a, pair.b].map((stage) => stages[stage]?.schemaId);
  return {
    from,
    to,
    headings: [
      t("history.compare.field"),
      t("history.compare.change"),
      t("history.compare.in", { id: from }),
      t("history.compare.in", { id: to }),
      t(pair.a > pair.b ? "history.compare.undoes" : "history.compare.madeIn"),
    ],
    rows,
    summary: [
      t("history.compare.changed", { count: changed.size }),
      t("history.compare.unchanged", { count: unchanged.length }),
    ].join(" · "),
  };
}
